// The page follows the system's theme until the button is pressed.

const themeButton = byId("theme");
themeButton.setAttribute("aria-pressed", matchMedia("(prefers-color-scheme: dark)").matches);
themeButton.addEventListener("click", () => {
  const dark = themeButton.getAttribute("aria-pressed") !== "true";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  themeButton.setAttribute("aria-pressed", dark);
});
