// Where a case has several algorithms, each gets a button that plays it.
customElements.whenDefined("cube-reel").then(() => {
  for (const figure of document.querySelectorAll("figure:has(cube-reel):has(li + li)")) {
    const player = /** @type {Element & { play(): void }} */ (figure.querySelector("cube-reel"));
    for (const item of figure.querySelectorAll("li")) {
      const opening = item.querySelector("i")?.textContent.slice(1, -1) ?? "";
      const moves = `${opening} ${item.querySelector(".moves")?.textContent}`.trim();
      const button = Object.assign(document.createElement("button"), { textContent: "Play", ariaLabel: `Play ${moves}` });
      button.ariaPressed = String(item.previousElementSibling === null);
      button.addEventListener("click", () => {
        for (const other of figure.querySelectorAll("li button")) other.ariaPressed = String(other === button);
        player.setAttribute("alg", moves);
        player.play();
      });
      item.append(button);
    }
  }
});
