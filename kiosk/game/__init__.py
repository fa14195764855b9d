"""The rules of Cavagnole, as in docs/staff/rules.md. Pure: no Kivy, no files, no clock.

Seats count from 0, clockwise. Places count from 0 in reading order. Tableaus and balls are 1 to 12.
"""
