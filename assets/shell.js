// What must happen before Python runs: show the ready-made home screen, a new game's question or
// the last board, in the right language and theme; keep the player's choices, show progress, and say why if Python can't start.
// It is written in old JavaScript, so that an old browser can still be told that it is old.
(function () {
  "use strict";
  var TIMEOUT = 30000;
  var SVG = "http://www.w3.org/2000/svg";
  var root = document.documentElement;
  // All of one owner's sites share an origin, so our keys name this copy's folder.
  var prefix = "parlour:" + location.pathname.replace(/[^/]*$/, "") + ":";
  var languages = {};
  var early = {};
  var watchdog;

  function find(selector) {
    return document.querySelector(selector);
  }

  function each(selector, action) {
    [].forEach.call(document.querySelectorAll(selector), action);
  }

  function stored(key) {
    try {
      return localStorage.getItem(prefix + key);
    } catch (_blocked) {
      return null;
    }
  }

  function setting(name) {
    try {
      return String(JSON.parse(stored("settings"))[name] || "");
    } catch (_missing) {
      return "";
    }
  }

  function languageFor(wanted) {
    var codes = [];
    [wanted].concat(navigator.languages || navigator.language).forEach(function (tag) {
      codes.push(tag, String(tag).split("-")[0]);
    });
    return codes.filter(languages.hasOwnProperty, languages)[0] || "en";
  }

  function setLanguage(wanted) {
    root.lang = languageFor(wanted);
    return root.lang;
  }

  function languageTemplate(code) {
    return find('[data-language][lang="' + code + '"]');
  }

  // The page holds one home screen, in English, and each language's words for it in the same order.
  function translate(node, from, to) {
    var at = from.indexOf(node.nodeValue);
    if (at >= 0) node.nodeValue = to[at];
    [].slice.call(node.attributes || []).concat([].slice.call(node.childNodes)).forEach(function (part) {
      translate(part, from, to);
    });
  }

  function words(code) {
    return JSON.parse(languageTemplate(code).content.textContent);
  }

  function inOwnLanguage(part) {
    if (foreign && own.content) translate(part, words("en"), words(own.lang));
  }

  // The first language is on its way long before Python asks for it.
  function download(code) {
    var response = early[code] || fetch(languageTemplate(code).getAttribute("data-catalogue"));
    delete early[code];
    return response;
  }

  var night = matchMedia("(prefers-color-scheme: dark)");

  function setTheme(theme) {
    root.setAttribute("data-theme", theme || (night.matches ? "dark" : "light"));
    find("[name=theme-color]").content = getComputedStyle(root).backgroundColor;
    night.onchange = setTheme.bind(null, theme);
  }

  // The last of our needs to reach Safari (16.4), Chrome (111) and Firefox (121).
  function browserSupported() {
    return window.DecompressionStream && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
  }

  function starting() {
    return !root.hasAttribute("data-ready");
  }

  // The first cause is the real one, unless it was only slowness.
  function fail(why) {
    var known = root.getAttribute("data-trouble");
    if (!starting() || (known && known !== "slow")) return;
    root.setAttribute("data-trouble", why);
    each("[data-why]", function (message) {
      message.hidden = message.getAttribute("data-why") !== why;
    });
    find("#trouble").hidden = false;
    find("#trouble").setAttribute("role", "alert");
  }

  function progress(fraction) {
    var bar = find("#start-up progress");
    if (!bar) return;
    bar.value = Math.max(bar.value, fraction);
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, TIMEOUT, "slow");
    if (root.getAttribute("data-trouble") === "slow") {
      root.removeAttribute("data-trouble");
      find("#trouble").hidden = true;
    }
  }

  // Every file is named after its content, so these name the build and the language.
  function edition() {
    var names = [root.lang, languageTemplate(root.lang).getAttribute("data-catalogue")];
    each("link[rel=stylesheet], link[rel=modulepreload]", function (link) {
      names.push(link.getAttribute("href"));
    });
    return names.join(" ");
  }

  // No markup is parsed, so players' text stays text.
  function draw(node, inSvg) {
    if (typeof node === "string") return document.createTextNode(node);
    inSvg = inSvg || node[0] === "svg";
    var element = inSvg ? document.createElementNS(SVG, node[0]) : document.createElement(node[0]);
    for (var name in node[1]) element.setAttribute(name, node[1][name]);
    node[2].forEach(function (child) {
      element.appendChild(draw(child, inSvg));
    });
    return element;
  }

  // What `screens/play/still.py` left, if it is of this address and all it was drawn from is unchanged.
  function savedBoard() {
    try {
      var lines = stored("still").split("\n");
      var head = JSON.parse(lines[0]);
      var address = location.hash === "#/continue" ? "#/play/" + stored("latest") : location.hash;
      var unchanged = Object.keys(head[2]).every(function (key) {
        return stored(key) === head[2][key];
      });
      return head[0] === edition() && address === "#/play/" + head[1] && unchanged && draw(JSON.parse(lines[1]));
    } catch (_missing) {
      return null;
    }
  }

  function showSavedBoard() {
    var frame = find("#still");
    var table = savedBoard();
    frame.textContent = "";
    if (table) frame.appendChild(table);
    root.setAttribute("data-waking", table ? "yes" : "no");
    shell.refused = false;
  }

  // A move is never made unseen, so a touch of the still is refused. Python then says when to try again.
  function refuseInput(event) {
    var browsersOwn = event.ctrlKey || event.metaKey || event.altKey;
    if (!find("#still > *") || root.hasAttribute("data-trouble") || browsersOwn) return;
    root.setAttribute("data-waking", "refused");
    shell.refused = true;
  }

  // Only for a first game: after that, Python starts from last time's answers.
  function showQuestion() {
    var game = (/^#\/setup\/(\w+)$/.exec(location.hash) || [])[1];
    var question = find('template[data-game="' + game + '"]');
    find("#question").textContent = "";
    if (!question || setting(game + ".options")) return;
    find("#question").appendChild(question.content.cloneNode(true));
    inOwnLanguage(find("#question"));
  }

  // A link is kept in the address, and a button in `pending`; Python carries out both.
  function showWaiting() {
    root.setAttribute("data-waiting", shell.pending.length || location.hash.length > 2 ? "yes" : "no");
    showSavedBoard();
  }

  function arrive() {
    if (!starting()) return;
    shell.pending = [];
    showQuestion();
    showWaiting();
  }

  function press(control) {
    var command = control.getAttribute("data-do");
    if (command === "reload") return location.reload();
    if (command === "back") return location.replace("#/");
    shell.pending.push(command);
    each("[data-way]", function (way) {
      way.setAttribute("aria-pressed", way === control);
    });
    if (!control.hasAttribute("data-way")) find("#question").textContent = "";
    showWaiting();
  }

  var shell = {
    prefix: prefix,
    languages: languages,
    languageFor: languageFor,
    setLanguage: setLanguage,
    download: download,
    setTheme: setTheme,
    edition: edition,
    pending: [],
    refused: false
  };
  window.parlour = shell;

  each("[data-language]", function (part) {
    languages[part.lang] = part.getAttribute("data-language");
  });
  var own = languageTemplate(setLanguage(setting("language")));
  if (find("#unbuilt")) {
    each("[data-language]", function (message) {
      message.hidden = message !== own;
    });
    return;
  }

  var foreign = own.hasAttribute("data-catalogue");
  inOwnLanguage(find("#shell"));
  find('[href="#/continue"]').hidden = !stored("latest");
  find("#start-up").hidden = false;
  arrive();
  // This works out every style, so it comes once the screen is chosen.
  setTheme(setting("theme"));
  progress(0);

  addEventListener("hashchange", arrive);
  addEventListener("pointerdown", refuseInput);
  addEventListener("keydown", refuseInput);
  addEventListener("click", function (event) {
    var control = starting() && event.target.closest("[data-do]");
    if (control) press(control);
  });
  // Downloading is most of a first visit; starting Python is the rest.
  addEventListener("parlour:progress", function (event) {
    progress(0.85 * event.detail);
  });
  addEventListener("py:ready", progress.bind(null, 0.95));
  addEventListener("parlour:failed", function (event) {
    fail(event.detail.why);
  });
  // PyScript only logs an error in our Python, and then says that it is done.
  addEventListener("py:done", fail.bind(null, "python"));
  addEventListener("unhandledrejection", function (event) {
    fail(event.reason instanceof TypeError ? "download" : "python");
  });
  addEventListener("error", function (event) {
    if (event.target instanceof HTMLScriptElement) fail("download");
  }, true);

  if (location.protocol === "file:") fail("file");
  else if (typeof WebAssembly !== "object") fail("wasm");
  else if (!browserSupported()) fail("old");
  else if (foreign) {
    early[own.lang] = download(own.lang);
    // Python deals with a failure.
    early[own.lang].then(null, function () {});
  }
})();
