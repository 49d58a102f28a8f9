// Follows the reader's place: marks it in the contents, and carries it to the other language.
/* global all, one */
"use strict";
{
  const landmarks = all("[data-twin]", HTMLElement);
  const languageSwitch = one("a.switch", HTMLAnchorElement);
  const twinPage = languageSwitch.href;
  const contents = one(".contents", HTMLElement);
  const sectionLinks = all(".sections a", HTMLAnchorElement, contents);

  /** Where a link to a heading puts that heading, from the top of the window. */
  const readingLine = () =>
    parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);

  /** @param {HTMLElement} landmark */
  const extentOf = (landmark) => {
    const next = landmarks[landmarks.indexOf(landmark) + 1];
    const top = landmark.getBoundingClientRect().top;
    const end = next
      ? next.getBoundingClientRect().top
      : one("main", HTMLElement).getBoundingClientRect().bottom;
    return { passed: readingLine() - top, height: end - top };
  };

  const followPlace = () => {
    const line = readingLine() + 2;
    const passed = landmarks.filter((each) => each.getBoundingClientRect().top <= line);
    const section = passed.filter((each) => each.tagName === "H2").pop();
    for (const link of sectionLinks) {
      const isHere = section && link.getAttribute("href") === `#${section.id}`;
      link.setAttribute("aria-current", String(Boolean(isHere)));
    }

    // The two languages share their headings, so a place is a heading and a share of its text.
    const landmark = passed.pop();
    languageSwitch.href = twinPage;
    if (landmark) {
      const extent = extentOf(landmark);
      const share = Math.max(0, extent.passed / extent.height);
      languageSwitch.search = `at=${share.toFixed(3)}`;
      languageSwitch.hash = landmark.dataset.twin || "";
    }
  };

  const arrive = async () => {
    const share = Number(new URLSearchParams(location.search).get("at"));
    const landmark = landmarks.find((each) => `#${encodeURI(each.id)}` === location.hash);
    if (landmark && share > 0) {
      await document.fonts.ready;
      const extent = extentOf(landmark);
      scrollBy(0, share * extent.height - extent.passed);
      history.replaceState(null, "", location.pathname + location.hash);
    }
    followPlace();
  };

  addEventListener("load", arrive);
  addEventListener("scroll", followPlace, { passive: true });
  languageSwitch.addEventListener("click", followPlace);

  for (const link of sectionLinks) {
    link.addEventListener("click", () => {
      if (contents.matches(":popover-open")) contents.hidePopover();
    });
  }
  for (const current of all("[aria-current=page]", HTMLElement, contents)) {
    contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
  }
}
