"""PyYAML's own loader, for where it was built without libyaml."""

import yaml


class TabLoader(yaml.BaseLoader):
    """Takes a tab for a space wherever it cannot be indentation, as libyaml does."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()
