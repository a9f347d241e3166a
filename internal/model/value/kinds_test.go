package value

import "testing"

func TestKinds(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "1990–1995", "span 1990/1995"},
		{"en", "1947–50", "span 1947/1950"},
		{"en", "1998–02", "span 1998/2002"},
		{"en", "2005–present", "span 2005/"},
		{"en", "4 March 1961 –", "span 1961-03-04/"},
		{"en", "4–5 March 1961", "span 1961-03-04/1961-03-05"},
		{"en", "March 4–5, 1961", "span 1961-03-04/1961-03-05"},
		{"en", "March–April 1961", "span 1961-03/1961-04"},
		{"en", "4 May 1961 – 2 June 1963", "span 1961-05-04/1963-06-02"},
		{"en", "30 December – 2 January", "span --12-30/--01-02"},
		{"en", "30 December – 2 January 1961", "period"},
		{"en", "2003-07", "period"},
		{"en", "1995–1990", "period"},
		{"en", "1990/1995", "period"},
		{"en", "Jun-10", "period"},

		{"en", "18 July", "day --07-18"},
		{"en", "February 29", "day --02-29"},
		{"en", "June 31", "period"},
		{"ja", "2001年4月1日 - 現在", "span 2001-04-01/"},
		{"ja", "2011年12月 - 現在", "span 2011-12/"},
		{"ja", "1961年3月 - 1970年5月", "span 1961-03/1970-05"},
		{"ja", "1961年3月4日 - 5日", "period"},
		{"vi", "ngày 4 tháng 3 năm 1961", "date 1961-03-04"},
		{"vi", "tháng 03 năm 1961", "month 1961-03"},
		{"en", "%20", "text"},
		{"de", "3.47,15", "text"},
		{"ja", "3月4日", "day --03-04"},

		{"ja", "昭和40年5月15日", "date 1965-05-15"},
		{"ja", "1989年（平成元年）3月11日", "date 1989-03-11"},
		{"ja", "昭和40年(1965年)5月", "month 1965-05"},
		{"ja", "1966年（昭和40年）5月15日", "text"},
		{"ja", "明治3年5月15日", "text"},
		{"zh", "民國38年10月1日", "date 1949-10-01"},
		{"fa", "۱۳۹۳/۰۲/۱۰", "text"},
		{"fa", "2014/04/30", "date 2014-04-30"},
		{"ar", "10 فبراير 1258", "date 1258-02-10"},
		{"th", "10 May 2557", "text"},

		{"en", "26°12′S 121°30′W", "position -26.2/-121.5"},
		{"en", "52.8556°N, 13.2317°E", "position 52.8556/13.2317"},
		{"en", `39°15'30" N`, "position 39.258333/"},
		{"de", "52° 30′ N, 13° 15′ O", "position 52.5/13.25"},
		{"fr", "48° 30′ N, 4° 15′ O", "position 48.5/-4.25"},
		{"ru", "55°45′ с. ш. 37°30′ в. д.", "position 55.75/37.5"},
		{"ja", "北緯35度30分 東経139度45分", "position 35.5/139.75"},
		{"vi", "21°30′B 105°45′Đ", "position 21.5/105.75"},
		{"vi", "21°30′N 105°45′E", "position 21.5/105.75"},
		{"vi", "21°30′N", "text"},
		{"en", "95°N 10°E", "text"},
		{"en", "10°N 20°N", "text"},
		{"en", "45° NE", "text"},

		{"en", "59 years, 150 days", "elapsed P59Y150D"},
		{"en", "2 years and 3 months", "elapsed P2Y3M"},
		{"en", "18 months", "elapsed P18M"},
		{"ru", "476 год", "text"},
		{"en", "3 days, 2 years", "text"},
		{"en", "=3", "ordinal 3 tied"},
		{"en", "T–5th", "ordinal 5 tied"},
		{"en", "T34", "text"},
		{"en", "+1:24.329", "duration 84.329"},
		{"en", `4h 12' 33"`, "duration 15153"},
		{"en", "12:05 a.m.", "clock 00:05:00"},
		{"en", "7:30 PM", "clock 19:30:00"},
		{"en", `6'2"`, "text"},
		{"de", "12’345", "number 12345"},
		{"ar", "2.5 مليون", "number 2500000"},
		{"fa", "۳ میلیارد", "number 3000000000"},
	} {
		locale := LocaleOf(c.language)
		if got := describe(locale.Parse(c.text, locale.Style)); got != c.want {
			t.Errorf("%s: %q is %s, want %s", c.language, c.text, got, c.want)
		}
	}
}
