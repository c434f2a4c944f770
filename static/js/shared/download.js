/**
 * Has the browser save a file.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.appendChild(link).click();
  link.remove();
  // Safari asks first, and reads the file only afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
