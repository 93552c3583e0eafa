// The teacher's files. "Upload" here means only from the page to its own worker.

const PICTURE_SIGNATURES = [[0x89, 0x50, 0x4e, 0x47], [0xff, 0xd8, 0xff]]; // PNG and JPEG
const LONGEST_FILE_STEM = 120; // characters; it may become the name of a class

let uploadCount = 0;
let lastPasted = "";
let pasted = { text: null };

// Queues a file for the worker, and returns its path there. Each gets a folder of its own, so that
// it can keep its name, which may be its class's name too.
function upload(name, bytes) {
  const [, stem, suffix] = name.replaceAll("/", "-").match(/^(.*?)(\.\w{1,8})?$/s);
  const path = `${++uploadCount}/${[...stem].slice(0, LONGEST_FILE_STEM).join("")}${suffix ?? ""}`;
  runtime.uploads[path] = bytes;
  return path;
}

function pastedUpload() {
  const name = sentences[state.print.language]?.pasted ?? say("pasted"); // the cover may print it
  if (pasted.text !== state.names || pasted.name !== name) {
    pasted = { text: state.names, name, path: upload(name, new TextEncoder().encode(state.names)) };
  }
  return pasted.path;
}

// A file that cannot be used. The message is the key of the sentence to show beside the field.
class UploadProblem extends Error {
  constructor(sentence, file) {
    super(sentence);
    this.values = { name: file.name };
  }
}

async function contentOf(file) {
  if (file.size > data.largestUpload) throw new UploadProblem("too_big", file);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new UploadProblem("unreadable", file);
  }
}

async function uploaded(file) {
  return { name: file.name, upload: upload(file.name, await contentOf(file)) };
}

function isPngOrJpeg(bytes) {
  return PICTURE_SIGNATURES.some((signature) => signature.every((byte, at) => bytes[at] === byte));
}

// Python has no picture library here, so the browser decodes the logo.
async function uploadedLogo(file) {
  const limits = data.logoLimits;
  if (file.size > limits.bytes) throw new UploadProblem("logo_too_big", file);
  const bytes = await contentOf(file);
  const picture = isPngOrJpeg(bytes) && (await createImageBitmap(file).catch(() => null));
  if (!picture) throw new UploadProblem("no_picture", file);
  if (picture.width * picture.height > limits.pixels) throw new UploadProblem("logo_too_big", file);
  const [widest, tallest] = limits.kept;
  const scale = Math.min(1, widest / picture.width, tallest / picture.height);
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { name: file.name, upload: upload("logo", pixels), width, height };
}

function haveSameBytes(one, other) {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

// A name that no other list has, since notes and classes are named after their files.
function freeName(name, copy = 1) {
  const numbered = copy > 1 ? name.replace(/(\.\w{1,8})?$/, ` (${copy})$1`) : name;
  return state.files.some((file) => file.name === numbered) ? freeName(name, copy + 1) : numbered;
}

async function addRoster(file, batch) {
  const bytes = await contentOf(file);
  if (file.type.startsWith("image/") || isPngOrJpeg(bytes)) {
    shown.strayPicture = file;
    throw new UploadProblem("picture_as_list", file);
  }
  const isUndecided = (old) => old.batch === batch || shown.question?.lists.includes(old.id);
  if (state.files.some((old) => isUndecided(old) && haveSameBytes(old.bytes, bytes))) throw new UploadProblem("repeat", file);
  beginStep("files");
  // A file that has given the table nothing makes way for its corrected copy.
  const isCorrected = (old) => old.name === file.name && shown.refused.includes(old.id) && !shown.table?.lists[old.id];
  state.files = state.files.filter((old) => !isCorrected(old));
  const name = freeName(file.name);
  state.files.push({ ...newList(batch), name, upload: upload(name, bytes), bytes });
  Object.assign(state, { source: "files", answer: {} });
  version++;
}

const fileHandlers = {
  roster: addRoster,
  font: async (file) => (state.font = await uploaded(file)),
  logo: async (file) => (state.logo = await uploadedLogo(file)),
};

// Takes each file for the field that `fieldOf` names. One that is refused does not stop the others.
async function takeFiles(files, fieldOf) {
  for (const file of files) delete shown.uploadProblems[fieldOf(file)];
  if (!shown.uploadProblems.roster) shown.strayPicture = null;
  const batch = ++lastNumber;
  for (const file of files) {
    try {
      await fileHandlers[fieldOf(file)](file, batch);
    } catch (error) {
      if (!(error instanceof UploadProblem)) throw error;
      (shown.uploadProblems[fieldOf(file)] ??= []).push(error);
    }
  }
}

// Call this before the box's text changes. Its marks are forgotten when a different list is pasted.
// A list that keeps its first or last line counts as the same one, edited. An empty box is no list,
// since Ctrl+Z may follow.
function beforeTyping(text) {
  beginStep("names");
  if (!state.names.trim()) state.pasted.batch = ++lastNumber;
  if (!text.trim()) return;
  const [old, now] = [lastPasted, text].map((each) => each.trim().split("\n"));
  lastPasted = text;
  const isSameList = old[0] === now[0] || old.at(-1) === now.at(-1);
  if (!isSameList) Object.assign(state.pasted, unmarked());
  delete state.pasted.choices.last_row; // or names that are added at the end would be left out
}

function forgetLists(ids) {
  state.files = state.files.filter(({ id }) => !ids.includes(id));
  if (ids.includes(state.pasted.id)) Object.assign(state, { names: "", pasted: newList(0) });
}

function removeLists(ids) {
  beginStep();
  forgetLists(ids);
  showFiles();
  changed();
}

function removeFile(field, file) {
  delete shown.uploadProblems[field];
  if (field === "roster") return removeLists([file.id]);
  state[field] = null;
  showFiles();
  changed();
}
