//! A sheet of steps as a web page that needs no other file.

use super::StepSheet;
use crate::Result;
use crate::vector::svg::Escaped;

const STYLE: &str = include_str!("page.css");

impl StepSheet<'_> {
    pub(crate) fn to_html(&self) -> Result<String> {
        let title = self.title();
        let mut page = format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
{STYLE}</style>
<h1>{0}</h1>
"#,
            Escaped(&title)
        );
        page.extend(self.setup().map(|setup| format!("<p class=\"setup\">{}</p>\n", Escaped(&setup))));
        page += "<section>\n";
        for (step, number) in self.steps.iter().zip(1..) {
            if !step.heading.is_empty() {
                page += &format!("</section>\n<h2 dir=\"auto\">{}</h2>\n<section>\n", Escaped(step.heading));
            }
            let (picture, words, moves) = (self.picture(step)?.to_svg(), Escaped(step.words), Escaped(&step.moves));
            page += &format!("<figure>{picture}<figcaption><p dir=\"auto\"><b>{number}</b> {words}</p>");
            page += &format!("<p class=\"moves\">{moves}</p></figcaption></figure>\n");
        }
        Ok(page + "</section>\n</html>\n")
    }
}
