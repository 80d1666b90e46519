"""Has the computer play a map many times, to tell its author how hard it is.

``simulate`` and the editor share all of it: a ``trial`` lists the ``games`` to play on a map,
``workers`` play them on other cores, and ``verdicts`` puts the results in words. A campaign's
battle is judged with its heroes' likely ``gains``.
"""
