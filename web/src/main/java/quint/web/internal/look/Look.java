package quint.web.internal.look;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardIndex;
import quint.art.internal.CardNumbers;
import quint.art.internal.Gauge;
import quint.art.internal.PackArt;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.Court;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.art.internal.pixel.TrueType;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.presenter.internal.DeckText;

/** Describes a pack for the page, whose {@code types/look.js} says what each key means. */
public final class Look {
  private record Description(
      Presentation words,
      Map<String, String> decks,
      @Nullable String playerCounter,
      List<Kind> kinds,
      List<Quantity> constants,
      List<Quantity> states,
      Map<String, String> signs,
      List<Part> legend,
      Map<String, String> pictures) {}

  /** A symbol of an ability, and the words after it. */
  private record Part(String picture, String text) {}

  private record Kind(
      String id,
      String name,
      String text,
      CardKind.Role role,
      int value,
      boolean hasValue,
      boolean shown,
      List<String> tags,
      Map<String, Integer> constants,
      @Nullable Index index,
      List<Part> ability,
      CardKind.@Nullable Range gauge) {}

  private record Index(
      String rank,
      @Nullable String sign,
      @Nullable String colour,
      boolean red,
      boolean whole,
      boolean playingCard,
      @Nullable String figure) {}

  private record Quantity(
      String id,
      String name,
      String text,
      boolean keyword,
      boolean yesOrNo,
      int usual,
      @Nullable String countsAgainst) {}

  /** The size of the page's cards, in the pixels of their pictures. */
  private static final int CARD_WIDTH = 45;

  private static final int CARD_HEIGHT = 58;

  private final Pack pack;
  private final Components box;
  private final PackArt art;
  private final PackSymbols symbols;
  private final Map<Symbol, Integer> abilities = new HashMap<>();
  private final Map<String, String> pictures = new TreeMap<>();

  private Look(Pack pack) {
    this.pack = pack;
    box = pack.rules().components();
    art = new PackArt(pack);
    symbols = new PackSymbols(pack, art);
  }

  /** By their names, {@code look.json} and the fonts. None of it is a secret of any game. */
  public static Map<String, byte[]> files(Pack pack) {
    try {
      return Map.of(
          "look.json", new ObjectMapper().writeValueAsBytes(new Look(pack).describe()),
          "text.ttf", TrueType.of("QuintText", PixelFont.TEXT),
          "bold.ttf", TrueType.of("QuintBold", PixelFont.BOLD),
          "display.ttf", TrueType.of("QuintDisplay", PixelFont.DISPLAY));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Description describe() {
    add("back", art.back());
    add("table", art.table());
    art.title().ifPresent(title -> add("title", title));
    Stream.of(Icon.values()).forEach(icon -> add("icon/" + id(icon), icon.sprite(Shade.INK)));
    if (symbols.isMeaningful(PackSymbols.VALUE)) {
      add("symbol/" + PackSymbols.VALUE, symbols.of(PackSymbols.VALUE).sprite(Shade.INK));
    }
    CardNumbers numbers = new CardNumbers(pack);
    return new Description(
        pack.presentation(),
        DeckText.lists(pack),
        box.playerCounter().orElse(null),
        box.kinds().stream().map(this::kind).toList(),
        numbers.constants().stream().map(this::quantity).toList(),
        numbers.others().stream().map(this::quantity).toList(),
        signs(),
        symbols.legend(box.kinds()).entrySet().stream()
            .map(each -> part(each.getKey(), each.getValue()))
            .toList(),
        pictures);
  }

  private Kind kind(CardKind kind) {
    Index index = CardIndex.of(kind, box.attributes()).map(own -> index(kind, own)).orElse(null);
    boolean counter = kind.role() == CardKind.Role.COUNTER;
    if (kind.isMarker() && (!counter || symbols.isMeaningful(kind.id()))) {
      add("marker/" + kind.id(), symbols.of(kind).sprite(Shade.INK));
    }
    if (kind.isMarker() ? art.hasPortrait(kind) : index == null || !index.whole()) {
      add("card/" + kind.id(), art.portrait(kind));
    }
    return new Kind(
        kind.id(),
        kind.name(),
        kind.text(),
        kind.role(),
        kind.value(),
        box.hasValue(kind),
        !counter || box.counter(kind.id()).shown(),
        kind.tags(),
        kind.constants(),
        index,
        symbols.abilityOf(kind).stream()
            .map(part -> part(symbols.of(part), part.amount()))
            .toList(),
        Gauge.is(kind) && box.counter(kind.id()).type() == CounterRule.Type.NUMBER
            ? kind.range()
            : null);
  }

  private Index index(CardKind kind, CardIndex index) {
    Sign sign = index.sign();
    boolean red = sign != null && sign.isRed();
    String figure = null;
    Court court = Court.of(index.rankId()).filter(any -> index.isPlayingCard()).orElse(null);
    if (court != null) {
      figure = add("court/" + id(court) + (red ? "/red" : ""), court.figure(red));
    } else if (sign != null && index.isPlayingCard() && index.pips() > 1) {
      figure = add("pips/" + id(sign) + "/" + index.pips(), index.pipsFor(CARD_WIDTH, CARD_HEIGHT));
    } else if (sign != null) {
      figure = add("large/" + id(sign), sign.large());
    }
    return new Index(
        index.rank(),
        sign == null ? null : add(sign),
        index.colour() == null ? null : "#%06x".formatted(index.colour().getRGB() & 0xFFFFFF),
        red,
        index.isWholeFace(kind, art),
        index.isPlayingCard(),
        figure);
  }

  private Quantity quantity(CardNumber number) {
    add("symbol/" + number.id(), symbols.of(number.id()).sprite(Shade.INK));
    return new Quantity(
        number.id(),
        number.name(),
        number.text(),
        number.role() == CardNumber.Role.KEYWORD,
        number.isYesOrNo(),
        number.usual(),
        number.countsAgainst());
  }

  private Map<String, String> signs() {
    Map<String, String> signs = new TreeMap<>();
    for (Attribute attribute : box.attributes()) {
      for (Attribute.Value value : attribute.values()) {
        CardIndex.signOf(attribute, value)
            .filter(Sign::isSuit)
            .ifPresent(sign -> signs.put(value.title(), add(sign)));
      }
    }
    return signs;
  }

  private Part part(Symbol symbol, String text) {
    return new Part(
        add(
            "ability/" + abilities.computeIfAbsent(symbol, next -> abilities.size()),
            symbol.sprite(Shade.INK)),
        text);
  }

  private String add(Sign sign) {
    return add("sign/" + id(sign), sign.small());
  }

  private String add(String name, Sprite picture) {
    pictures.put(name, picture.toString().strip());
    return name;
  }

  private static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
