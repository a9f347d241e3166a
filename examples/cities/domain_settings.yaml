version: 1
pages: pages
recipes:
  cities:
    about: Cities with their censuses
    when: {header: Population*}
    unless: {page: ["List of districts*", "*parishes*"], section: Administrative divisions}
    columns:
      city: [City, Town/Village, Township, Municipality, Name]
      region: {headers: [County*, State, Province, District], optional: true}
      area: {headers: Land area*, optional: true}
      position: {headers: "*coordinates*", optional: true}
      total: {headers: Population, optional: true}
      population: {headers: ["Population / {count}", "Population {count}"], optional: true}
      count: {pattern: '(?P<year>\d{4})', keep: ["*19*", "*20*"], drop: ["*density*", "*change*", "*growth*", "*%*"]}
      year: {type: year}
    key: city
    say:
      - city a Settlement
      - city isPartOf region
      - city areaLand area
      - city geo:lat position
      - city geo:long position
      - city populationTotal total
      - {say: city populationTotal population, newest: year}
      - {say: [row year year, row dbp:population population], when: {population: "*"}}
      - {say: city dbp:census row, when: {population: "*"}, unless: {count: "*est*"}}
