package value

import (
	"github.com/go-playground/locales"
	"github.com/go-playground/locales/af"
	"github.com/go-playground/locales/ar"
	"github.com/go-playground/locales/az"
	"github.com/go-playground/locales/be"
	"github.com/go-playground/locales/bg"
	"github.com/go-playground/locales/bn"
	"github.com/go-playground/locales/ca"
	"github.com/go-playground/locales/cs"
	"github.com/go-playground/locales/cy"
	"github.com/go-playground/locales/da"
	"github.com/go-playground/locales/de"
	"github.com/go-playground/locales/el"
	"github.com/go-playground/locales/en"
	"github.com/go-playground/locales/eo"
	"github.com/go-playground/locales/es"
	"github.com/go-playground/locales/et"
	"github.com/go-playground/locales/eu"
	"github.com/go-playground/locales/fa"
	"github.com/go-playground/locales/fi"
	"github.com/go-playground/locales/fr"
	"github.com/go-playground/locales/gl"
	"github.com/go-playground/locales/he"
	"github.com/go-playground/locales/hi"
	"github.com/go-playground/locales/hr"
	"github.com/go-playground/locales/hu"
	"github.com/go-playground/locales/hy"
	"github.com/go-playground/locales/id"
	"github.com/go-playground/locales/it"
	"github.com/go-playground/locales/ja"
	"github.com/go-playground/locales/ka"
	"github.com/go-playground/locales/kk"
	"github.com/go-playground/locales/ko"
	"github.com/go-playground/locales/lt"
	"github.com/go-playground/locales/lv"
	"github.com/go-playground/locales/mk"
	"github.com/go-playground/locales/ms"
	"github.com/go-playground/locales/nb"
	"github.com/go-playground/locales/nl"
	"github.com/go-playground/locales/nn"
	"github.com/go-playground/locales/pl"
	"github.com/go-playground/locales/pt"
	"github.com/go-playground/locales/ro"
	"github.com/go-playground/locales/ru"
	"github.com/go-playground/locales/sk"
	"github.com/go-playground/locales/sl"
	"github.com/go-playground/locales/sq"
	"github.com/go-playground/locales/sr"
	"github.com/go-playground/locales/sv"
	"github.com/go-playground/locales/ta"
	"github.com/go-playground/locales/tr"
	"github.com/go-playground/locales/uk"
	"github.com/go-playground/locales/ur"
	"github.com/go-playground/locales/uz"
	"github.com/go-playground/locales/vi"
	"github.com/go-playground/locales/zh"
)

// calendars gives the CLDR data of the larger Wikipedias' languages. Others read English month names only.
var calendars = map[string]func() locales.Translator{
	"af": af.New, "ar": ar.New, "az": az.New, "be": be.New, "bg": bg.New, "bn": bn.New, "ca": ca.New,
	"cs": cs.New, "cy": cy.New, "da": da.New, "de": de.New, "el": el.New, "en": en.New, "eo": eo.New, "es": es.New,
	"et": et.New, "eu": eu.New, "fa": fa.New, "fi": fi.New, "fr": fr.New, "gl": gl.New, "he": he.New,
	"hi": hi.New, "hr": hr.New, "hu": hu.New, "hy": hy.New, "id": id.New, "it": it.New, "ja": ja.New, "ka": ka.New,
	"kk": kk.New, "ko": ko.New, "lt": lt.New, "lv": lv.New, "mk": mk.New, "ms": ms.New, "nb": nb.New,
	"nl": nl.New, "nn": nn.New, "pl": pl.New, "pt": pt.New, "ro": ro.New, "ru": ru.New, "sk": sk.New, "sl": sl.New,
	"sq": sq.New, "sr": sr.New, "sv": sv.New, "ta": ta.New, "tr": tr.New, "uk": uk.New, "ur": ur.New,
	"uz": uz.New, "vi": vi.New, "zh": zh.New,
}
