# Finds what a news article is about, and when and where it happened.

content = HTMLContentExtractor(strategy = "strict")
metadata = HTMLMetadataExtractor()
dates = DateExtractor()
countries = GlossaryExtractor("countries.txt")
cities = GlossaryExtractor("cities.txt", ignore_accents = True)

def document_selector(doc):
    return doc.get("url", "").startswith("https://news.example.org/")

def process_document(doc):
    text = doc.store(doc.extract(content), "text")
    doc.store(doc.extract(metadata), "metadata")

    doc.kg.add_value("title", json_path = "$.metadata.title")
    doc.kg.add_value("description", text)
    doc.kg.add_value("published", json_path = "$.metadata.opengraph['article:published_time']")

    # "Yesterday" counts from the day of publication, where the page gives one.
    published = doc.kg.get_values("published")
    doc.kg.add_value("event_date", doc.extract(dates, text, base = published[0] if published else None))
    doc.kg.add_value("country", doc.extract(countries, text))
    doc.kg.add_value("city", doc.extract(cities, text))
