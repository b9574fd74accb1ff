package quint.art.internal;

import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Court;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.engine.Attribute;
import quint.engine.CardKind;

/**
 * What a card's attributes put in its corner.
 *
 * @param rank one or two characters, or none
 * @param rankId such as {@code queen}
 * @param sign for its suit, or for the attribute that serves as one
 * @param colour the sign's own colour, unless it is one of the four suits
 */
public record CardIndex(String rank, String rankId, @Nullable Sign sign, @Nullable Color colour) {

  private static final List<String> COLOUR_NAMES =
      List.of("red blue green yellow purple orange pink brown grey black".split(" ", -1));
  private static final List<Color> COLOURS =
      IntStream.of(
              0xC8372D, 0x2A5FC1, 0x1E8040, 0xD9A000, 0x7D3FA8, 0xE06A12, 0xD5518F, 0x7A4A26,
              0x6B7078, 0x17181C)
          .mapToObj(Color::new)
          .toList();

  /** For 2 to 10, each pip's column of three and its row of thirteen. */
  private static final List<String> PIPS =
      List.of(
          "10 1c",
          "10 16 1c",
          "00 20 0c 2c",
          "00 20 16 0c 2c",
          "00 20 06 26 0c 2c",
          "00 20 13 06 26 0c 2c",
          "00 20 13 06 26 19 0c 2c",
          "00 20 04 24 16 08 28 0c 2c",
          "00 20 12 04 24 08 28 1a 0c 2c");

  /** Empty for a card that has no attribute. */
  public static Optional<CardIndex> of(CardKind kind, List<Attribute> attributes) {
    List<Attribute> own = attributes.stream().filter(each -> each.of(kind).isPresent()).toList();
    if (own.isEmpty() || kind.isMarker()) {
      return Optional.empty();
    }
    Attribute suit =
        own.stream()
            .filter(each -> each.values().stream().noneMatch(CardIndex::isRank))
            .min(Comparator.comparing(each -> !isSuits(each)))
            .orElse(null);
    Attribute.Value rank =
        own.stream()
            .filter(each -> !each.equals(suit))
            .map(each -> each.of(kind).orElseThrow())
            .min(Comparator.comparing(value -> !isRank(value)))
            .orElse(new Attribute.Value("", "", 0));
    if (suit == null) {
      return Optional.of(new CardIndex(shorten(rank), rank.id(), null, null));
    }
    Attribute.Value value = suit.of(kind).orElseThrow();
    Sign sign = sign(suit, value);
    Color colour = sign.isSuit() ? null : colour(suit, value);
    return Optional.of(new CardIndex(shorten(rank), rank.id(), sign, colour));
  }

  /** The sign that stands for one value of an attribute, unless that is a rank or a number. */
  public static Optional<Sign> signOf(Attribute attribute, Attribute.Value value) {
    return attribute.values().stream().anyMatch(CardIndex::isRank)
        ? Optional.empty()
        : Optional.of(sign(attribute, value));
  }

  /** How many signs it shows as a playing card: 1 for an ace, and 0 if it is not a number. */
  public int pips() {
    return rankId.equals("ace") ? 1 : rank.matches("[1-9]|10") ? Integer.parseInt(rank) : 0;
  }

  /**
   * The middle of a playing card from 2 to 10, for a card of some size. Its lower pips are upside
   * down.
   */
  public Sprite pipsFor(int cardWidth, int cardHeight) {
    Sprite pip = Objects.requireNonNull(sign).small();
    int pitch = (cardWidth - 29) / 2;
    int span = cardHeight - 8 - Sign.SIZE;
    String[] places = PIPS.get(pips() - 2).split(" ", -1);
    return Sprite.of(
        2 * pitch + Sign.SIZE,
        span + Sign.SIZE,
        (x, y) -> {
          for (String place : places) {
            int row = Character.digit(place.charAt(1), 13);
            int top = (Math.min(row, 12 - row) * span + 6) / 12;
            Shade shade =
                pip.at(
                    x - (place.charAt(0) - '0') * pitch,
                    (row > 6 ? span + Sign.SIZE - 1 - y : y) - top);
            if (shade != null) {
              return shade;
            }
          }
          return null;
        });
  }

  /** Whether it is one of a standard deck's cards, or a court card with no suit. */
  public boolean isPlayingCard() {
    return Court.of(rankId).isPresent()
        ? colour == null
        : pips() > 0 && sign != null && sign.isSuit();
  }

  /** Whether a card's attributes say all that there is to it, so that they make its face. */
  public boolean isWholeFace(CardKind kind, PackArt art) {
    boolean valueIsSaid =
        kind.value() == 0 || (sign != null && rank.equals(String.valueOf(kind.value())));
    return isPlayingCard() || (kind.text().isEmpty() && !art.hasPortrait(kind) && valueIsSaid);
  }

  private static Sign sign(Attribute attribute, Attribute.Value value) {
    return Sign.suit(value.id()).orElseGet(() -> Sign.numbered(attribute.values().indexOf(value)));
  }

  /** A value that names a colour has it. The others take the colours that are left, in order. */
  public static Color colour(Attribute attribute, Attribute.Value value) {
    List<String> ids = attribute.values().stream().map(Attribute.Value::id).toList();
    List<String> free = COLOUR_NAMES.stream().filter(name -> !ids.contains(name)).toList();
    String name =
        COLOUR_NAMES.contains(value.id()) || free.isEmpty()
            ? value.id()
            : free.get(ids.indexOf(value.id()) % free.size());
    return COLOURS.get(Math.max(0, COLOUR_NAMES.indexOf(name)));
  }

  private static boolean isSuits(Attribute attribute) {
    return attribute.values().stream().anyMatch(value -> Sign.suit(value.id()).isPresent());
  }

  private static boolean isRank(Attribute.Value value) {
    return value.id().matches("-?\\d+|ace")
        || SuitAndRank.NUMBERS.contains(value.id())
        || Court.of(value.id()).isPresent();
  }

  private static String shorten(Attribute.Value rank) {
    if (SuitAndRank.NUMBERS.contains(rank.id())) {
      return String.valueOf(SuitAndRank.NUMBERS.indexOf(rank.id()));
    } else if (rank.id().matches("-?\\d{1,3}")) {
      return rank.id();
    }
    String name = isRank(rank) ? rank.id() : rank.title();
    return name.isEmpty() ? "" : Character.toString(name.codePointAt(0)).toUpperCase(Locale.ROOT);
  }
}
