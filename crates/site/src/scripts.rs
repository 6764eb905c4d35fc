//! Bundles and minifies the scripts and the style, with esbuild.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::files::{self, edit};
use crate::{LATER_PARTS, Profile, tool};

/// The oldest browsers that the site works in, as lines such as `firefox >= 115`.
const BROWSERS: &str = include_str!("../../../.browserslistrc");

/// The page's modules. The first is also used before the second has loaded, so it stays apart.
const MODULES: [&str; 2] = ["catalogue.js", "reversi.js"];

/// Makes one file of each module and all that it imports, npm packages included, so that it takes
/// one request, and likewise of the later screens' style. In a release, every script in `app` is then minified.
pub fn bundle(app: &Path, profile: Profile) -> Result<()> {
    let options = ["--bundle", "--format=esm", "--allow-overwrite", "--external:./catalogue.js"];
    for module in MODULES.map(|name| app.join(name)) {
        let outfile = format!("--outfile={}", module.display());
        tool::run(esbuild().arg(&module).args(options).arg(outfile))?;
    }
    let sheets = LATER_PARTS.map(|part| format!("style/{part}.css"));
    let outdir = format!("--outdir={}", app.display());
    tool::run(esbuild().args(sheets).args(["--bundle", "--minify"]).arg(outdir))?;
    fs::remove_dir_all(app.join("snippets"))?;
    if profile == Profile::Release {
        fs::remove_file(app.join("split.js"))?;
        for script in files::list(app)?.iter().filter(|path| path.ends_with(".js")) {
            // The workers' scripts share their global names, which esbuild keeps unless told.
            let format = MODULES.contains(&script.as_str()).then_some("--format=esm");
            edit(&app.join(script), |code| minify(code, format.as_slice()))?;
        }
    }
    Ok(())
}

/// Minifies the style sheets and the modules that are written in `html`.
pub fn minify_inline(html: &str) -> Result<String> {
    let html = change_elements(html, "<style", "</style>", |css| minify(css, &["--loader=css"]))?;
    let module = r#"<script type="module""#;
    change_elements(&html, module, "</script>", |code| minify(code, &["--format=esm"]))
}

/// Changes the content of each element whose tag begins with `start`. There must be one.
fn change_elements(
    html: &str,
    start: &str,
    end: &str,
    change: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let (before, elements) = html.split_once(start).with_context(|| format!("no `{start}`"))?;
    let mut changed = before.to_owned();
    for element in elements.split(start) {
        let (attributes, rest) = element.split_once('>').context("a tag is not closed")?;
        let (content, after) = rest.split_once(end).with_context(|| format!("no `{end}`"))?;
        changed.extend([start, attributes, ">", change(content)?.trim_end(), end, after]);
    }
    Ok(changed)
}

fn minify(code: &str, options: &[&str]) -> Result<String> {
    tool::filter(esbuild().arg("--minify").args(options), code)
}

fn esbuild() -> Command {
    let browsers: Vec<_> = BROWSERS.lines().map(|line| line.replace(" >= ", "")).collect();
    let mut command = Command::new("node_modules/.bin/esbuild");
    // The site may be built in a folder outside the project.
    command.env("NODE_PATH", "node_modules");
    command.args(["--log-level=warning", "--charset=utf8"]);
    // wasm-bindgen names split.js in the module's imports once for each part that it loads.
    command.arg("--log-override:duplicate-object-key=silent");
    command.arg(format!("--target={}", browsers.join(",")));
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_content_of_the_elements_named_is_changed() {
        let shout = |html| change_elements(html, "<style", "</style>", |it| Ok(it.to_uppercase()));
        assert_eq!(
            shout("<p>a<style media=x>b>c</style>d<style>e</style>f").unwrap(),
            "<p>a<style media=x>B>C</style>d<style>E</style>f"
        );
        assert_eq!(shout("<p>a").unwrap_err().to_string(), "no `<style`");
    }
}
