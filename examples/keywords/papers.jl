{"doc_id": "p1", "title": "Drought and millet", "abstract": "Millet yields fall less than maize yields in a drought."}
{"doc_id": "p2", "title": "Coffee under shade", "abstract": "Shade trees cool coffee plants, and coffee ripens slowly."}
