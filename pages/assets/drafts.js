// What is typed but not yet sent to the server, kept by the tab so that it outlasts a reload.
function openDraft(name) {
  // A browser may refuse storage.
  function withStorage(use) {
    try {
      return use(sessionStorage, `regstudy ${name} draft`);
    } catch {
      return null;
    }
  }
  return {
    read: () => withStorage((storage, key) => storage.getItem(key)),
    keep: (text) => withStorage((storage, key) => storage.setItem(key, text)),
    drop: () => withStorage((storage, key) => storage.removeItem(key)),
  };
}

// As if it were typed, and the box then left. React ignores a value that is simply assigned.
function retype(box, text) {
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value").set.call(box, text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  setTimeout(() => box.dispatchEvent(new FocusEvent("focusout", { bubbles: true })));
}

// A widget's own script may still be loading. Returns how to stop waiting.
function whenDrawn(isDrawn, act) {
  const looking = setInterval(() => {
    if (!isDrawn()) return;
    clearInterval(looking);
    act();
  }, 20);
  return () => clearInterval(looking);
}
