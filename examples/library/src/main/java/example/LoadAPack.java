package example;

import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.CardKind;

/** Lists the cards of a bundled pack or a folder. */
public final class LoadAPack {
  private LoadAPack() {}

  public static void main(String[] args) {
    try {
      Pack pack = new Packs().load(args.length == 0 ? "abbey" : args[0]);
      System.out.println(pack.presentation().goal());
      for (CardKind card : pack.rules().components().kinds()) {
        System.out.println(card.name() + " (" + card.value() + ") " + card.text());
      }
    } catch (BadInput bad) {
      bad.problems().forEach(System.err::println);
    }
  }
}
