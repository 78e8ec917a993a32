// What must happen before Python runs: show the ready-made home screen in the right language and theme.
"use strict";
(function () {
  var root = document.documentElement;
  // All of one owner's sites share an origin, so our keys name this copy's folder.
  var prefix = "parlour:" + location.pathname.replace(/[^/]*$/, "") + ":";
  var languages = {};
  document.querySelectorAll("template[lang]").forEach(function (template) {
    languages[template.lang] = template.dataset.name;
  });

  function stored(key) {
    try {
      return localStorage.getItem(prefix + key);
    } catch (blocked) {
      return null;
    }
  }

  function setting(name) {
    try {
      return String(JSON.parse(stored("settings"))[name] || "");
    } catch (missing) {
      return "";
    }
  }

  function speak(wanted) {
    var codes = [];
    [wanted].concat(navigator.languages).forEach(function (tag) {
      codes.push(tag, String(tag).split("-")[0]);
    });
    root.lang = codes.filter(languages.hasOwnProperty, languages)[0] || "en";
    return root.lang;
  }

  var night = matchMedia("(prefers-color-scheme: dark)");

  function dress(theme) {
    root.dataset.theme = theme || (night.matches ? "dark" : "light");
    night.onchange = dress.bind(null, theme);
  }

  dress(setting("theme"));
  var template = document.querySelector('template[lang="' + speak(setting("language")) + '"]');
  document.getElementById("shell").replaceChildren(template.content.cloneNode(true));
  document.querySelector(".continue").hidden = !stored("latest");

  window.parlour = { prefix: prefix, languages: languages, speak: speak, dress: dress };
})();
