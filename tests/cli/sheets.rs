//! From a sheet or a built-in set to a page, PDFs and a verdict.

use serde_json::Value;

use crate::snapshot::assert_snapshots;
use crate::support::{Outcome, Sandbox};

const SUNE: &str = "R U R' U R U2 R'";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn objects(outcome: &Outcome) -> Vec<Value> {
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pages(sandbox: &Sandbox, pdf: &str) -> Vec<String> {
    let text = String::from_utf8(sandbox.tool(&format!("pdftotext -layout {pdf} -"))).unwrap();
    text.split_terminator('\x0c').map(str::to_owned).collect()
}

#[test]
fn a_set_becomes_a_page_a_pdf_and_cards_with_no_other_flag() {
    let sandbox = Sandbox::new();
    let cases =
        objects(&sandbox.run(&words("batch --set oll --out oll --pdf oll.pdf --cards cards.pdf --json")).expect(0));
    assert_eq!((cases.len(), sandbox.list("oll").len()), (57, 58));
    let sune = cases.iter().find(|case| case["name"] == "OLL 27").unwrap();
    assert!(sune["group"] == "Cross" && sune["file"] == "OLL-27.png" && sune["error"].is_null());
    assert_eq!(sandbox.ok(&["state", "--case", "-a", SUNE]).trim(), sune["state"]);

    // Each name stands once, on the page of the start of its algorithm.
    let printed: Vec<String> = pages(&sandbox, "oll.pdf").iter().map(|page| page.replace('\n', " ") + " ").collect();
    for case in &cases {
        let (name, moves) = (format!("{} ", case["name"].as_str().unwrap()), case["algs"][0].as_str().unwrap());
        let own: Vec<&String> = printed.iter().filter(|page| page.contains(&format!("{name} "))).collect();
        assert!(own.iter().any(|page| page.contains(&moves[..8])), "{name}");
    }
    // The backs follow their fronts, with left and right changed over.
    let cards = pages(&sandbox, "cards.pdf");
    let across = ["OLL 3", "OLL 2", "OLL 1 "].map(|name| cards[1].lines().find_map(|line| line.find(name)).unwrap());
    assert!(cards.len() == 14 && !cards[0].contains("R U") && across.is_sorted(), "{}", cards[1]);

    sandbox.ok(&words("batch --set pll:T --out pll --size 128"));
    sandbox.ok(&words("batch --set f2l:5 --out f2l --size 128"));
    assert_snapshots([("set-pll", sandbox.image("pll/T.png")), ("set-f2l", sandbox.image("f2l/F2L-5.png"))]);
}

#[test]
fn a_check_names_what_is_wrong_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let sheet =
        format!("name,alg 1,alg 2\nSune,{SUNE},R' U2 R U R' U R\nAnti,R U2 R' U' R U' R',{SUNE}\nT,F R U R' U F',\n");
    sandbox.write("oll.csv", sheet);
    let outcome = sandbox.run(&words("batch oll.csv --check oll --json")).expect(2);
    for line in [
        "Read oll.csv as a table with moves in \"alg 1\" and \"alg 2\", names in \"name\": 3 cases, 5 algorithms",
        "warning: oll.csv, row 2, column C (\"Sune\"): R' U2 R U R' U R needs U' first",
        "error: oll.csv, row 3, column C (\"Anti\"): R U R' U R U2 R' solves OLL 27, while the first solves OLL 26",
        "error: oll.csv, row 4 (\"T\"): F R U R' U F' solves no case of OLL",
        "OLL 25, OLL 28",
    ] {
        assert!(outcome.stderr.contains(line), "{line}: {}", outcome.stderr);
    }
    assert_eq!(objects(&outcome).iter().map(|case| case["error"].is_null()).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(sandbox.list("."), ["oll.csv"]);
    let whole = sandbox.run(&["batch", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pll.csv"), "--check", "pll"]);
    assert!(!whole.expect(0).stderr.contains("warning"));
}

#[test]
fn a_setup_that_is_the_cases_scramble_is_made_once() {
    let sandbox = Sandbox::new();
    let sheet = format!("alg,setup\n{SUNE},R U2 R' U' R U' R'\n{SUNE},x2 R U2 R' U' R U' R'\n{SUNE},U2\n");
    let cases = objects(&Outcome::of(&mut sandbox.command(&words("batch - --case --json")), &sheet).expect(0));
    for (case, moves) in cases.iter().zip(["", "x2", "U2"]) {
        assert_eq!(sandbox.ok(&["state", "-a", &format!("{moves} R U2 R' U' R U' R'")]).trim(), case["state"]);
    }
}

#[test]
fn the_page_searches_and_users_text_stays_text_there_and_in_print() {
    let sandbox = Sandbox::new();
    let hostile = "</script><img src=x onerror=document.title=1>";
    let sheet = format!(
        "group,name,alg,notes,track\nCross,Sune é,{SUNE} (fast),{hostile},UFR\n,OLL 26,R U2 R' U' R U' R',,\n\
         ) Tj ({hostile},小鱼 2,F (R U R' U') F',\\u0041,\n"
    );
    sandbox.write("sheet.csv", sheet);
    let flags = "batch sheet.csv --case --out out --format svg --pdf out.pdf --page-title";
    sandbox.ok(&[&words(flags)[..], &[hostile]].concat());
    let printed = pages(&sandbox, "out.pdf").concat();
    for text in ["</script><img src=x", ") Tj (", "小鱼 2", "\\u0041", "Tracked: UFR", "fast", SUNE] {
        assert!(printed.contains(text), "{text}: {printed}");
    }

    let typing = r#"<script>
        const box = document.querySelector("input");
        const found = ["sune E", "2", "鱼", "r u r’ u’", "cross", "zzz", ""].map((typed) => {
            box.value = typed;
            box.dispatchEvent(new Event("input"));
            return [...document.querySelectorAll("figure:not([hidden]) h3")].map((name) => name.textContent).join("+");
        });
        document.body.textContent = `${found.join("|")}|${document.images.length}|${document.title.length}`;
    </script>"#;
    sandbox.write("out/typed.html", sandbox.text("out/index.html") + typing);
    let page = sandbox.tool("chromium --headless --no-sandbox --disable-gpu --dump-dom out/typed.html");
    let expected = format!("Sune é|小鱼 2|小鱼 2|小鱼 2|Sune é+OLL 26||Sune é+OLL 26+小鱼 2|3|{}<", hostile.len());
    assert!(String::from_utf8_lossy(&page).contains(&expected), "{}", String::from_utf8_lossy(&page));
}

#[test]
fn scrambles_come_from_a_set_or_from_a_timers_export() {
    let sandbox = Sandbox::new();
    let drawn = objects(&sandbox.run(&words("scramble --set pll:T,Ja -n 12 --seed 1 --json")).expect(0));
    let mut names: Vec<&str> = drawn.iter().map(|scramble| scramble["case"].as_str().unwrap()).collect();
    names.sort_unstable();
    names.dedup();
    assert_eq!(names, ["Ja", "T"]);
    sandbox.refuses(&words("scramble --set pll:Q"), "Aa, Ab");
    sandbox.refuses(&words("scramble --set pll -p 4"), "3x3");

    sandbox.write("timer.csv", "Puzzle;Scramble\n\"333\";\"R U F\"\n\"skewb\";\"R U' B\"\n");
    assert_eq!(sandbox.ok(&words("scramble --from timer.csv -e 333oh -n 5")), "R U F\n");
    assert_eq!(sandbox.ok(&words("solve --input timer.csv")), "F' U' R'\nB' U R'\n");
    assert_eq!(sandbox.ok(&words("solve --input timer.csv -p skewb")), "B' U R'\n");
}

/// `web/test` plays such a page in a browser.
#[test]
fn a_page_gets_players_and_their_files() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("built")).unwrap();
    for name in ["cube-reel.js", "cube-reel-webgl.wasm", "Inter-Regular.otf", "diary.txt"] {
        sandbox.write(&format!("built/{name}"), name);
    }
    sandbox.write("algs.csv", format!("name,alg\n\"\"\"><script>\",{SUNE}\n"));
    let batch = "batch algs.csv --out out --format svg --case --mask oll";

    sandbox.ok(&words(&format!("{batch} --player-from built")));
    assert_eq!(sandbox.list("out/cube-reel"), ["Inter-Regular.otf", "cube-reel-webgl.wasm", "cube-reel.js"]);
    let page = sandbox.text("out/index.html");
    let player = page.split_once("<cube-reel ").unwrap().1.split_once('>').unwrap().0;
    assert!(
        player.contains(r#"aria-label="&quot;&gt;&lt;script&gt;""#) && player.contains(r#"mask="OLL""#),
        "{player}"
    );
    assert!(page.contains(r#"<script defer src="cube-reel/cube-reel.js">"#));

    sandbox.ok(&words(&format!("{batch} --player-from https://example.org/player")));
    assert!(sandbox.text("out/index.html").contains(r#"src="https://example.org/player/cube-reel.js""#));
    sandbox.ok(&words(batch));
    let plain = sandbox.text("out/index.html");
    assert!(!plain.contains("<cube-reel") && !plain.contains("<script defer"));
    sandbox.refuses(&words(&format!("{batch} --player-from nowhere")), "nowhere has no cube-reel.js");
}
