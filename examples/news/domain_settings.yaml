version: 1
datasets: [news]
base: https://example.org/
fields:
  - {name: title, type: text, property: "dcterms:title"}
  - {name: description, type: text, property: "dcterms:description"}
  - {name: published, type: date, property: "dcterms:issued"}
  - {name: event_date, type: date, property: "dcterms:date", facet: true}
  - {name: country, type: text, property: "dbp:country", facet: true}
  - {name: city, type: text, property: "dbp:city", facet: true}
