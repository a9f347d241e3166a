# Give each section that you want a sectionProperty, and each of its headers a property. Then run `wikitab extract`.
# The long form:  Height: {property: height, type: number, unit: cm}   Notes: {skip: true}
# Comments in square brackets are wikitab's, and exploring again renews them. All others are kept.
version: 1
chapter: en
pages: saved
output_format: 2
sections:
  #[ 1 table, 10 cells. Example page: Ana_Brill | if its rows are things, add subject: Team ]
  Career:
    sectionProperty: careerStation  #[ perhaps careerStation (your rule for another class) ]
    headers:
      Year: year                #[ 2019, 2020 | suggested: year | its usual meaning in tables, and the values fit ]
      Team: team                #[ Velmar Gulls, Norland Foxes | suggested: team | its usual meaning in tables, and the values fit ]
      GP: numberOfMatches       #[ 31, 28 | suggested: numberOfMatches | its usual meaning beside these headers, and the values fit ]
      Height: ""                #[ 181, 182 | perhaps height (your rule for another class) ]
      Notes: {skip: true}       #[ First season, On loan ] # of no use
