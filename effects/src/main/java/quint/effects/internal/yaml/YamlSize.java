package quint.effects.internal.yaml;

/** How much YAML there is once its aliases are written out, which is what later work depends on. */
record YamlSize(int values, int characters) {
  static final YamlSize NONE = new YamlSize(0, 0);

  private static final int MAX_VALUES = 500_000;
  private static final int MAX_CHARACTERS = 16_000_000;
  private static final int MAX_KEYS = 20_000;

  YamlSize plus(YamlSize more) {
    return new YamlSize(values + more.values, characters + more.characters);
  }

  YamlSize minus(YamlSize part) {
    return new YamlSize(values - part.values, characters - part.characters);
  }

  void check(SourcePosition reached) {
    if (values > MAX_VALUES || characters > MAX_CHARACTERS) {
      throw reached.error(
          "there is too much here: the limit is "
              + (values > MAX_VALUES ? "500,000 values" : "16 million characters")
              + ", counting each use of an alias");
    }
  }

  /** Only a pack's cards come near this, and a pack far past its limit is not read to its end. */
  static void checkKeys(int inOneMapping, SourcePosition reached) {
    if (inOneMapping > MAX_KEYS) {
      throw reached.error(
          "there are too many keys in a row here: the limit is 20,000, and for cards 5,000 kinds");
    }
  }
}
