package example;

import java.nio.file.Path;
import java.util.List;
import quint.effects.Packs;
import quint.effects.StepPlugin;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;
import quint.saves.Positions;

/** Adds the step {@code rotate-board}, and plays a card that uses it. */
public final class AddAStep implements StepPlugin {
  @Override
  public String name() {
    return "rotate-board";
  }

  @Override
  public String rulesText() {
    return "move your first card to the end of your board";
  }

  @Override
  public void run(Call call) {
    int size = call.table().row(call.me()).size();
    if (size > 1) {
      Place first = new Place(call.me(), Zone.BOARD, 0);
      Place last = new Place(call.me(), Zone.BOARD, size - 1);
      String card = call.table().card(first).id();
      call.emit(new Event.MoveCard(card, first, last, Event.Reason.MOVE, null, null));
    }
  }

  public static void main(String[] args) {
    Packs packs = new Packs(List.of(new AddAStep()));
    String table = "{pack: miller.yaml, player1: {board: [novice, gardener], hand: [miller]}}";
    Game game = new Positions(packs).parse("table", table, Path.of("")).transcript().game();
    game.answer(2); // The Miller goes into the last of three slots.
    System.out.println(game.table().row(Player.PLAYER1));
  }
}
