// A picture or a clip that can be zoomed and panned. What the zoom shows is also what a crop keeps.

import { clamp, h, spaced } from "./dom.js";

const MOST_ZOOM = 12;

export class View {
  /** `zoom` is {scale, x, y}, with the top left corner in fractions. Twins share it, so that they can be compared. */
  constructor(file, zoom, chosen) {
    Object.assign(this, { file, zoom });
    const sized = () => {
      const { naturalWidth, naturalHeight, videoWidth, videoHeight } = this.media;
      this.frame.style.setProperty("--ratio", (naturalWidth ?? videoWidth) / (naturalHeight ?? videoHeight));
    };
    this.media = file.kind === "image"
      ? h("img", { src: file.url, alt: spaced(file.role), draggable: "false", onload: sized })
      : h("video", { src: file.url, preload: "auto", playsinline: true, onloadedmetadata: sized });
    this.media.muted = true;
    this.outline = h("i", { class: "crop", hidden: true });
    this.sheet = h("div", { class: "sheet" }, this.media, this.outline);
    this.label = h("figcaption");
    this.frame = h("figure", { class: "frame" }, this.sheet, this.label);
    this.element = h("div", { class: "view" }, this.frame);
    this.#followPointer(chosen);
    this.move(0, 0);
  }

  #followPointer(chosen) {
    const at = (event) => {
      const box = this.frame.getBoundingClientRect();
      return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    };
    let last;
    this.frame.onwheel = (event) => {
      event.preventDefault();
      chosen(this);
      this.magnify(Math.exp(-event.deltaY / 400), ...at(event));
    };
    this.frame.ondblclick = (event) => this.magnify(this.zoom.scale > 1 ? 0 : 3, ...at(event));
    this.frame.onpointerdown = (event) => {
      chosen(this);
      this.frame.setPointerCapture(event.pointerId);
      last = at(event);
    };
    this.frame.onpointermove = (event) => {
      if (!this.frame.hasPointerCapture(event.pointerId)) return;
      const [before, now] = [last, (last = at(event))];
      this.move(before[0] - now[0], before[1] - now[1]);
    };
  }

  /** Zooms around the point at `x` and `y`, in fractions of the frame. */
  magnify(factor, x = 0.5, y = 0.5) {
    const before = this.zoom.scale;
    this.zoom.scale = clamp(before * factor, 1, MOST_ZOOM);
    const growth = this.zoom.scale / before - 1;
    this.move(x * growth, y * growth);
  }

  /** Pans by fractions of the frame. */
  move(right, down) {
    const { zoom } = this;
    zoom.x = clamp(zoom.x + right / zoom.scale, 0, 1 - 1 / zoom.scale);
    zoom.y = clamp(zoom.y + down / zoom.scale, 0, 1 - 1 / zoom.scale);
    this.sheet.style.transform = `scale(${zoom.scale}) translate(${-100 * zoom.x}%, ${-100 * zoom.y}%)`;
    this.frame.classList.toggle("zoomed", zoom.scale > 1);
    this.label.textContent = spaced(this.file.role) + (zoom.scale > 1 ? ` ×${zoom.scale.toFixed(1)}` : "");
  }

  /** The visible part as left, top, right and bottom, or null if it is not zoomed. */
  get box() {
    const { scale, x, y } = this.zoom;
    return scale > 1.001 ? [x, y, x + 1 / scale, y + 1 / scale].map((share) => Number(Math.min(share, 1).toFixed(4))) : null;
  }

  markCrop(box) {
    this.outline.hidden = !box;
    if (box) this.outline.style.inset = [box[1], 1 - box[2], 1 - box[3], box[0]].map((share) => `${100 * share}%`).join(" ");
  }
}
