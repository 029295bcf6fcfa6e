// Plays a clip with its separate sound, on one timeline that is as long as the longer of the two.
//
// The sound is the clock, since a jump in it can be heard. It also starts late, so the clip waits until the sound has
// moved, and from then on runs slightly faster or slower to stay with it.

class SyncedPlayer {
  static TICK_MS = 8;
  static CLOSE_ENOUGH = 0.004; // seconds
  static CATCH_UP = 0.025; // seconds in which a gap is closed
  static JUMP = 0.3; // a wider gap is closed by seeking

  static #latest; // to have played. Two sounds at once could not be told apart.

  #timer = null;
  #time = 0;
  #running = []; // the tracks that were started, the clock first
  #soundFrom = 0;
  #clipSoughtTo = null;

  constructor(figure) {
    const parts = ["video", "audio", "button", "[type=range]", "output", "select", "[type=checkbox]"];
    [this.video, this.audio, this.button, this.slider, this.clock, this.speed, this.loop] =
      parts.map((part) => figure.querySelector(part));
    const { video, audio } = this;
    video.muted = true;
    this.button.onclick = video.onclick = () => (this.playing ? this.pause() : this.play());
    video.ondblclick = () => (document.fullscreenElement ? document.exitFullscreen() : figure.requestFullscreen());
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    this.speed.onchange = () => this.seek(this.#time);
    for (const track of [video, audio]) {
      // The browser's own menu and the media keys act on one track, and the other must follow.
      track.onplay = () => track.paused || this.playing || this.play();
      track.onpause = () => track.paused && !track.ended && this.#running.includes(track) && this.pause();
      track.onloadedmetadata = () => (this.#time ? this.seek(this.#time) : this.#draw()); // it is back in view
    }
    video.onseeking = () => {
      const ours = this.#clipSoughtTo !== null && Math.abs(video.currentTime - this.#clipSoughtTo) < 0.05;
      if (!ours) this.seek(video.currentTime);
    };
    video.onseeked = () => video.seeking || (this.#clipSoughtTo = null);
  }

  get playing() {
    return this.#timer !== null;
  }

  get duration() {
    return Math.max(this.video.duration || 0, this.audio.duration || 0);
  }

  play() {
    if (SyncedPlayer.#latest !== this && SyncedPlayer.#latest?.playing) SyncedPlayer.#latest.pause();
    SyncedPlayer.#latest = this;
    this.#timer ??= setInterval(() => this.#tick(), SyncedPlayer.TICK_MS);
    if (this.#time > this.duration - 0.01) this.seek(0);
    this.#draw();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.seek(this.#time);
  }

  /** Stop both tracks at a time. If the player is playing, they start again once both are ready. */
  seek(time) {
    this.#time = time;
    this.#running = [];
    this.video.pause();
    this.audio.pause();
    this.audio.currentTime = time;
    this.#seekClip(time);
    this.#draw();
  }

  #seekClip(time) {
    this.video.currentTime = this.#clipSoughtTo = Math.min(time, this.video.duration || 0);
  }

  #tick() {
    const { video, audio } = this;
    if (video.error || audio.error) return this.pause();
    if (!this.#running.length) return this.#start();
    const clock = this.#running.find((track) => !track.ended);
    if (!clock) return this.#end();
    this.#time = clock.currentTime;
    const rate = clock === audio ? this.#clipRate() : Number(this.speed.value);
    if (video.playbackRate !== rate) video.playbackRate = rate;
    this.#draw();
  }

  #start() {
    const { video, audio } = this;
    if ([video, audio].some((track) => track.seeking || track.readyState < track.HAVE_CURRENT_DATA)) return;
    this.#running = [audio, video].filter((track) => this.#time < track.duration && !track.ended);
    if (!this.#running.length) return this.#end();
    this.#soundFrom = audio.currentTime;
    audio.playbackRate = Number(this.speed.value);
    video.playbackRate = 0;
    for (const track of this.#running) track.play().catch((error) => error.name === "AbortError" || this.pause());
  }

  #end() {
    this.#time = this.duration;
    if (this.loop.checked) this.play();
    else this.pause();
  }

  #clipRate() {
    const speed = Number(this.speed.value), behind = this.#time - this.video.currentTime;
    if (this.#time === this.#soundFrom) return 0;
    if (this.video.ended || this.video.seeking || Math.abs(behind) < SyncedPlayer.CLOSE_ENOUGH) return speed;
    if (Math.abs(behind) > SyncedPlayer.JUMP) this.#seekClip(this.#time);
    const rate = Math.min(speed + behind / SyncedPlayer.CATCH_UP, 2 * speed);
    return rate < 1 / 16 ? 0 : rate; // browsers refuse the rates between
  }

  #draw() {
    const label = this.playing ? "Pause" : "Play";
    if (this.button.textContent !== label) this.button.textContent = label;
    this.slider.max = this.duration;
    this.slider.value = this.#time;
    this.clock.value = `${this.#time.toFixed(2)} / ${this.duration.toFixed(2)} s`;
  }
}
