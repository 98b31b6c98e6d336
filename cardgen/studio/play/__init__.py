"""The table on screen: `cardgen play`, and the studio's Play tab."""
