# Sources and tests that are being added for rosters.
