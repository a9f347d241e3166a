pages: ../../explorer/testdata/players
sections:
  Career:
    sectionProperty: careerStation
    headers: {Team: team}
