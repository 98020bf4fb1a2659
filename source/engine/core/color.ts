/** An immutable colour. Each channel is a whole number from 0 to 255. */
export class Color {
  static readonly WHITE = new Color(255, 255, 255);
  static readonly LIGHT_GRAY = new Color(192, 192, 192);
  static readonly GRAY = new Color(128, 128, 128);
  static readonly DARK_GRAY = new Color(64, 64, 64);
  static readonly BLACK = new Color(0, 0, 0);
  static readonly RED = new Color(255, 0, 0);
  static readonly PINK = new Color(255, 175, 175);
  static readonly ORANGE = new Color(255, 200, 0);
  static readonly YELLOW = new Color(255, 255, 0);
  static readonly GREEN = new Color(0, 255, 0);
  static readonly MAGENTA = new Color(255, 0, 255);
  static readonly CYAN = new Color(0, 255, 255);
  static readonly BLUE = new Color(0, 0, 255);

  /** @internal The three channels as 0xRRGGBB. */
  readonly rgb: number;

  constructor(red: number, green: number, blue: number) {
    if ((red & 255) !== red || (green & 255) !== green || (blue & 255) !== blue) {
      throw new RangeError(
        `A Color needs three whole numbers from 0 to 255, not ${red}, ${green} and ${blue}.`,
      );
    }
    this.rgb = (red << 16) | (green << 8) | blue;
  }

  /** @internal As `new Color`, but it reuses a recent equal one, so fading makes no garbage. */
  static shared(red: number, green: number, blue: number): Color {
    const rgb = (red << 16) | (green << 8) | blue;
    const slot = rgb % recent.length;
    if (recent[slot]?.rgb !== rgb) recent[slot] = new Color(red, green, blue);
    return recent[slot] as Color;
  }

  getRed(): number {
    return this.rgb >> 16;
  }

  getGreen(): number {
    return (this.rgb >> 8) & 255;
  }

  getBlue(): number {
    return this.rgb & 255;
  }

  equals(other: Color | null): boolean {
    return other instanceof Color && other.rgb === this.rgb;
  }

  /** `#ff0000` */
  toString(): string {
    return `#${this.rgb.toString(16).padStart(6, '0')}`;
  }
}

/** Each colour has one slot, which it shares with others. A prime number of them spreads best. */
const recent = new Array<Color>(4093).fill(Color.BLACK);
