package files

import (
	"strings"
	"testing"
)

const (
	wrapped = "A study of boats\n\nWe counted the boats in three harbours, and found that most\n" +
		"of them were small. The rest, which came from abroad, were not\ncounted, as they left before dawn.\n"
	even   = "We counted the boats in May, and most were small.\nThe rest came from abroad, and they left before dawn.\n"
	threes = "In May, we counted boats, and left.\nIn June, we came back, and stayed.\nLater, it rained, so we slept.\n"
)

func TestWhatIsNoTableIsRefused(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"paper.csv", wrapped, "--type txt"},
		{"paper.csv", even, "--type txt"},
		{"a.csv", threes, "--type txt"},
		{"a.csv", "Hello, Ada.\nYes, please.\nThanks, Bo!\n", "--type txt"},
		{"a.csv", "Im Mai, als es warm war, kamen wir.\nIm Juni, als es regnete, gingen wir.\nDann, im Juli, war Ruhe.\n", "--type txt"},
		{"standard input", "Ada was born in London.\nShe died there.\n", "--type txt"},
		{"a.csv", "我们数了船,大多数都很小。\n其余的来自国外,天亮前就走了。\n", "--type txt"},
		{"a.csv", "% ours\n@article{ada43,\n  title = {Notes},\n  year = 1843,\n}\n", "BibTeX"},
		{"a.txt", "== Ports ==\n{| class=\"wikitable\"\n|-\n! a !! b\n|-\n| 1 || 2\n|}\n", "wikitext"},
		{"a.log", "2020-01-01 10:00:00,123 INFO the server has started on port 80\nTraceback:\n  in main\n  in run\n", "no table"},
		{"a.conf", "[main]\nport=80\n", "no table"},
		{"a.txt", "# ours\n@prefix a: <http://a/> .\n", "RDF"},
		{"a.csv", "<http://a/s> <http://a/p> \"x, y\" .\n", "RDF"},
		{"a", "<?xml version=\"1.0\"?>\n<rdf:RDF xmlns:rdf=\"x\">", "RDF/XML"},
		{"a.xls", "<rows>\n<row>1,2</row>\n</rows>", "XML"},
		{"a.xls", "<div>Please log in</div>", "no table"},
		{"a.xls", "MIME-Version: 1.0\nContent-Type: multipart/related\n", "web archive"},
		{"a.doc", `{\rtf1\ansi}`, "RTF"},
		{"a.txt", "| a | b |\n|---|---|\n| 1 | 2 |\n", "Markdown"},
		{"a.yaml", "a: 1, 2\nb: 3, 4\n", "YAML"},
	} {
		if got := outcome(c.name, c.content, Options{}); !strings.HasPrefix(got, c.name+": this is") || !strings.Contains(got, c.want) {
			t.Errorf("%s %.30q: got %s, want %q", c.name, c.content, got, c.want)
		}
	}
}

func TestTablesUnderAnyName(t *testing.T) {
	const table = "<table><tr><td>a<td>b<tr><td>1<td>2<tr><td>3<td>4</table>"
	for _, c := range []struct{ name, content string }{
		{"a.txt", "Name\tNote\nAda\tShe was born in London, and died there too.\nBo\tHe came from abroad and left.\n"},
		{"a.txt", "First name, last name, short note\nAda, Lovelace, she wrote notes.\nBo, Berg, he came late.\n"},
		{"a.csv", "Town, Avg. temp.\nUlm, 8\nGraz, 9\n"},
		{"a.csv", "Did you like it?, Why so?, Anything else?\nYes, the plot was good., No.\nNo, it was long., No.\n"},
		{"a.txt", "Name, Age\nAda, 36\nBo, 7\n"},
		{"a.txt", "Name\nAda Lovelace\nBo\n"},
		{"a.csv", "Review\nIt was the best film of the year.\nI would not see it again for money.\n"},
		{"a.csv", "What did you think of it?,Why do you think so?\nIt was the best of the year.,The plot was very good.\nNo,No\n"},
		{"a.txt", "姓名,简介\n张三,他是一名老师。\n李四,她住在北京。\n"},
		{"a.csv", "评论\n这部电影很好看。\n我不会再看了。\n"},
		{"a.xls", "<div>" + table + "</div>"},
		{"a.xls", "<b>Report</b>" + table},
		{"a.html", table},
		{"a.htm", `<html xmlns:x="urn:schemas-microsoft-com:office:excel">` + table},
	} {
		if docs := all(t, c.name, c.content, Options{}); len(docs) != 2 || docs[0].Table == nil {
			t.Errorf("%s %.30q: got %+v", c.name, c.content, docs)
		}
	}
	if docs := all(t, "a.txt", even, Options{Type: "csv"}); len(docs) != 1 {
		t.Errorf("a given type gives %+v", docs)
	}
}

func TestProseIsOneDocument(t *testing.T) {
	for _, text := range []string{
		wrapped,
		even,
		threes,
		"Well, did it rain?\nYes, all day!\nOh, what a pity!\n",
		"When the tide came in, the boats rose\nfrom the mud, and the men who\nhad waited, cast off.\n",
		"我们数了船，大多数都很小。\n其余的来自国外，天亮前就走了。\n",
		"我们数了船,在五月,大多数都很小.\n其余的,来自国外,天亮前就走了.\n后来,我们,也走了.\n",
		"Ada was born in London.", "A note",
	} {
		want := all(t, "a.csv", text, Options{Type: "txt"})
		if len(want) != 1 || !strings.HasPrefix(string(want[0].Body), `{"text":"`+text[:3]) {
			t.Fatalf("%.30q: got %+v", text, want)
		}
		for name, content := range map[string]string{
			"a.txt": text, "a.md": text, "b.TXT": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), "a.txt.gz": gzipped(t, text),
		} {
			if got := all(t, name, content, Options{}); len(got) != 1 || got[0].ID != want[0].ID {
				t.Errorf("%s %.30q: got %+v", name, text, got)
			}
		}
	}
}
