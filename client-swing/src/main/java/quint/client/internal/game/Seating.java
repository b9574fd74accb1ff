package quint.client.internal.game;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.Icon;
import quint.client.internal.table.Sight;
import quint.client.internal.table.TableView;
import quint.engine.Player;
import quint.engine.text.Narrator;

/** Who is playing, which of them are at this screen, and whose hand it shows. */
final class Seating {
  private final TableView table;
  private final Sight sight;
  private final Set<Player> here = EnumSet.noneOf(Player.class);
  private final String[] names = {"Player 1", "Player 2"};
  private @Nullable Player looking;

  Seating(TableView table, Sight sight) {
    this.table = table;
    this.sight = sight;
    table.setSight(Player.PLAYER1, sight);
  }

  Set<Player> here() {
    return here;
  }

  String name(Player player) {
    return names[player.ordinal()];
  }

  void name(Player player, String name, Icon icon) {
    names[player.ordinal()] = name;
    table.setPlayer(player, name, icon);
  }

  void seat(Player player) {
    here.add(player);
    table.setActing(here);
    if (here.size() == 1) {
      showTo(player);
    } else {
      turnTo(Player.PLAYER1);
    }
  }

  /** Whether this player can be asked without the screen changing hands. */
  boolean isShownTo(Player player) {
    return player == looking || sight == Sight.ALL;
  }

  /** Turns the table to a player, with the hands still hidden. */
  void turnTo(Player player) {
    looking = null;
    table.setSight(player, sight == Sight.ALL ? sight : Sight.PUBLIC);
  }

  void showTo(Player player) {
    looking = player;
    table.setSight(player, sight);
  }

  /** The person who has the screen. */
  Player atTheControls() {
    return looking != null ? looking : sight == Sight.ALL ? table.table().active() : table.side();
  }

  Narrator narrator() {
    Narrator narrator = new Narrator(names[0], names[1]);
    if (here.size() != 1) {
      return sight == Sight.ALL ? narrator : narrator.inPublic();
    }
    return sight == Sight.ALL ? narrator.addressing(table.side()) : narrator.viewedBy(table.side());
  }
}
