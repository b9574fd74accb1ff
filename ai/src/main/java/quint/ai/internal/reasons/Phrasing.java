package quint.ai.internal.reasons;

import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/** How reasons speak of players, piles and cards. */
public record Phrasing(Components box, Narrator narrator) {
  /** Such as "35%". Only what always or never happens is 100% or 0%. */
  public static String percent(double chance) {
    long rounded = Math.round(chance * 100);
    return (chance > 0 && chance < 1 ? Math.max(1, Math.min(99, rounded)) : rounded) + "%";
  }

  public String name(PlayerId player) {
    return narrator.addresses(player) ? "you" : narrator.name(player);
  }

  /** Such as "Ann holds" or "you hold". */
  String does(PlayerId player, String verb) {
    return name(player) + " " + verb + (narrator.addresses(player) ? "" : "s");
  }

  /** "Ann's", "your", or "the" for the table. */
  public String whose(@Nullable PlayerId holder) {
    return holder == null ? "the" : narrator.addresses(holder) ? "your" : name(holder) + "'s";
  }

  /** Such as "your hand", "the trick" or "column 3". */
  String pile(Pile pile) {
    PileRule rule = box.rule(pile);
    boolean isNumbered = pile.holder() == null && !rule.group().equals(rule.name());
    return isNumbered ? rule.title() : whose(pile.holder()) + " " + rule.title();
  }

  /** Such as "in your hand" or "on Ann's board". */
  String in(Pile pile) {
    return (pile.is(Zone.BOARD) ? "on " : "in ") + pile(pile);
  }

  String card(String id) {
    return box.kind(id).map(CardKind::name).orElse(id);
  }
}
