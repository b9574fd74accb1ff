package quint.client.internal.editor;

import java.util.List;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Table;

/** Lists and names a table's piles, for a designer to choose from. */
public final class PileNames {
  private PileNames() {}

  /** The piles that the rules use, and any other that has cards. */
  public static List<Pile> inUse(Table table) {
    Components components = table.components();
    return components.piles().stream()
        .filter(pile -> !pile.name().equals(PileRule.PLAYING) || !table.row(pile).isEmpty())
        .filter(
            pile -> components.isBasic() || components.isUsed(pile) || !table.row(pile).isEmpty())
        .toList();
  }

  /** Such as "Player 3's hand" or "Table's stock". */
  public static String of(Components components, Pile pile) {
    return holder(pile) + "'s " + components.rule(pile).title();
  }

  static String holder(Pile pile) {
    PlayerId holder = pile.holder();
    return holder == null ? "Table" : holder.title();
  }
}
