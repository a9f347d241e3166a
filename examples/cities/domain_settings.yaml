version: 1
pages: pages
recipes:
  cities:
    about: Cities with their censuses
    when: {header: Population*}
    columns:
      city: [City, Name, Township, Municipality]
      region: {headers: [County*, State*, Province, District], optional: true}
      area: {headers: Land area*, optional: true}
      position: {headers: "*coordinates*", optional: true}
      total: {headers: Population, optional: true}
      population: {headers: ["Population {year}", "Population / {year}"], optional: true}
      year: {pattern: '\d{4}', type: year}
    key: city
    say:
      - city a Settlement
      - city isPartOf region
      - city areaLand area
      - city geo:lat position
      - city geo:long position
      - city populationTotal total
      - {say: city populationTotal population, newest: year}
      - {say: [city dbp:census row, row year year, row dbp:population population], when: {population: "*"}}
