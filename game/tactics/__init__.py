"""The tactics game's rules: frozen state, and commands that lead from one state to the next."""
