package quint.effects.internal.yaml;

/** How much YAML there is once its aliases are written out, which is what later work depends on. */
record Size(int values, int characters) {
  static final Size NONE = new Size(0, 0);

  private static final int MAX_VALUES = 500_000;
  private static final int MAX_CHARACTERS = 16_000_000;
  private static final int MAX_KEYS = 20_000;

  Size plus(Size more) {
    return new Size(values + more.values, characters + more.characters);
  }

  Size minus(Size part) {
    return new Size(values - part.values, characters - part.characters);
  }

  void check(Spot reached) {
    if (values > MAX_VALUES || characters > MAX_CHARACTERS) {
      throw reached.error(
          "there is too much here: the limit is "
              + (values > MAX_VALUES ? "500,000 values" : "16 million characters")
              + ", counting each use of an alias");
    }
  }

  /** Only a pack's cards come near this, and a pack far past its limit is not read to its end. */
  static void checkKeys(int inOneMapping, Spot reached) {
    if (inOneMapping > MAX_KEYS) {
      throw reached.error(
          "there are too many keys in a row here: the limit is 20,000, and for cards 5,000 kinds");
    }
  }
}
