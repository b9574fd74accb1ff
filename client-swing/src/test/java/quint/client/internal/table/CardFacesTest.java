package quint.client.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.LayoutSection;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.PlayerSet;

class CardFacesTest {
  private static final String RULES =
      """
      format: 2
      turn: [draw, exhaust: my.board]
      counters: {wounds: {on: card, counts-against: health}, poison: {on: card}, venom: {on: card}}
      keywords: {guard: It guards., taunt: It taunts.}
      cards:
        ram: {constants: {attack: 2, health: 3}}
        coin: {value: 1}
      """;

  @Test
  void everySymbolThatAPackCanNameIsDrawnAndUnlikeTheOthers() {
    assertThat(Symbol.names())
        .isEqualTo(LayoutSection.SYMBOLS)
        .map(name -> Symbol.named(name).sprite(Shade.INK))
        .doesNotHaveDuplicates();
  }

  @Test
  void sixtyStatesWithoutSymbolsOfTheirOwnAllLookDifferent() {
    String states =
        IntStream.range(0, 56)
            .mapToObj(number -> "state" + number + ": Text., ")
            .collect(Collectors.joining());
    Pack pack = compile(RULES.replace("keywords: {", "keywords: {" + states), Map.of());
    PackSymbols symbols = new CardPainter(pack).symbols();
    assertThat(pack.rules().components().cardNumbers())
        .hasSizeGreaterThan(60)
        .map(number -> symbols.of(number.id()).sprite(Shade.INK))
        .doesNotHaveDuplicates();
  }

  @Test
  void aChosenSymbolGoesBeforeAGuessAndMayBeThePacksOwn() {
    PackSymbols symbols =
        new CardPainter(
                compile(
                    RULES + "layout: {symbols: {guard: sword, poison: dot}}",
                    Map.of("art/symbol-dot.txt", "#")))
            .symbols();
    assertThat(symbols.of("guard").sprite(Shade.INK))
        .isEqualTo(Symbol.named("sword").sprite(Shade.INK))
        .isNotEqualTo(symbols.of("attack").sprite(Shade.INK));
    assertThat(symbols.of("health").sprite(Shade.INK))
        .isEqualTo(Symbol.named("heart").sprite(Shade.INK));
    assertThat(symbols.of("poison").sprite(Shade.INK).toString()).containsOnlyOnce("#");
  }

  @Test
  void loweredHurtAndEachStateLookDifferent() {
    Pack pack = compile(RULES, Map.of());
    CardPainter painter = new CardPainter(pack);
    CardKind ram = pack.rules().components().kind("ram").orElseThrow();
    List<Map<String, Integer>> states =
        List.of(
            Map.of(),
            Map.of("health", 2),
            Map.of("wounds", 1),
            Map.of("health", 4, "wounds", 2),
            Map.of("poison", 1),
            Map.of("poison", 2),
            Map.of("venom", 1),
            Map.of("guard", 1),
            Map.of("taunt", 1),
            Map.of("exhausted", 1));
    assertThat(states)
        .map(
            numbers ->
                pixels(
                    painter,
                    new Card(ram, 0, PlayerSet.NOBODY, null, false, null, numbers, List.of())))
        .doesNotHaveDuplicates();
  }

  @Test
  void onlyACardWithAValueShowsOne() {
    Pack pack = compile(RULES, Map.of());
    assertThat(pack.rules().components().kinds())
        .map(Card::of)
        .map(new CardPainter(pack)::describe)
        .containsExactly("Ram, attack 2, health 3", "Coin, value 1");
  }

  private static Pack compile(String yaml, Map<String, String> art) {
    Map<String, String> files = new HashMap<>(art);
    files.put(PackFiles.MAIN, yaml);
    return new Packs().compile(new PackFiles.Layer("faces", files));
  }

  private static List<Integer> pixels(CardPainter painter, Card card) {
    BufferedImage image =
        new BufferedImage(CardPainter.WIDTH, CardPainter.HEIGHT, BufferedImage.TYPE_INT_RGB);
    painter.paint(new Pen(image.createGraphics(), Palette.GREY, 1), card, 0, 0);
    return Arrays.stream(
            image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
        .boxed()
        .toList();
  }
}
