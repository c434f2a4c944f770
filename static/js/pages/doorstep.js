// Minds the page until our modules take it over, or says that they never will.
// So it is no module, and keeps to ES3.
(function () {
  function sayTooOld() {
    var script = /** @type {Element} */ (document.getElementById("doorstep"));
    var app = /** @type {Element} */ (document.getElementById("app"));
    var advice = document.createElement("h2");
    advice.className = "screen";
    advice.style.marginTop = "6em"; // A TV may crop its edges.
    advice.setAttribute("role", "alert");
    advice.textContent = script.getAttribute("data-too-old");
    app.textContent = "";
    app.appendChild(advice);
  }

  if (!("noModule" in document.createElement("script"))) addEventListener("load", sayTooOld);

  // A browser of 2018 has modules, but cannot parse ours.
  addEventListener("error", function (event) {
    var isWaiting = document.querySelector("#app:empty, [data-early]");
    if (isWaiting && event.error instanceof SyntaxError) sayTooOld();
  });

  // The form in templates/door.html. phone/door.js finds the mark, and joins.
  addEventListener("submit", function (event) {
    var form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.early) return;
    event.preventDefault();
    form.dataset.early = "sent";
    /** @type {Element} */ (form.querySelector("button")).setAttribute("aria-busy", "true");
  });

  try {
    var page = document.documentElement;
    page.classList.toggle("returning", "token/" + page.dataset.room in localStorage);
  } catch (refusal) {
    // A phone that refuses storage has no seat to return to.
  }
})();
