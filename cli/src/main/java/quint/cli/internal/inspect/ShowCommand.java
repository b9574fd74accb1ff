package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Plural;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.cli.internal.drawing.NumberedMenu;
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.DeckText;
import quint.presenter.internal.Lineup;
import quint.saves.Positions;
import quint.saves.internal.DeckJson;
import quint.saves.internal.GameFile;
import quint.saves.internal.TableJson;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.WrittenCard;

/** Prints a table. */
@Command(
    name = "show",
    description = "Prints the table of a position or a save.",
    footer = {"  quint show position.yaml", "  quint show game.jsonl --at 40 --json"})
public final class ShowCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A position or a save.")
  private Path file;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--json", description = "Print one line of JSON.")
  private boolean json;

  @Option(names = "--position", description = "Print it as a position, which loads back.")
  private boolean position;

  @Override
  protected int run() {
    if (json && position) {
      throw wrongUsage("give --json or --position, not both");
    }
    GameFile game = open(file, at);
    if (json) {
      out().json(json(game));
    } else if (position) {
      out().text(Positions.write(game.pack(), game.transcript()));
    } else {
      out().lines(text(game));
    }
    return DONE;
  }

  private static ObjectNode json(GameFile game) {
    Table table = game.table();
    ObjectNode json =
        CommonJson.object()
            .put("turn", table.turn())
            .put("active", table.activePlayer().id())
            .put("winner", CommonJson.winner(table.result()))
            .put("events", game.eventCount());
    json.set("pending", game.pending().map(prompt -> json(game, prompt)).orElse(null));
    Components box = table.components();
    Map<Pile, List<Card>> piles = new LinkedHashMap<>();
    box.piles().forEach(pile -> piles.put(pile, table.cards(pile)));
    json.setAll(CommonJson.piles(piles));
    json.withObjectProperty(Pile.TABLE);
    json.put("players", box.players().size()).set("scores", CommonJson.scores(table.result()));
    if (!box.isBasic()) {
      game.pack().setup().options().forEach(json.putObject("options")::put);
      if (!game.pack().decks().isEmpty()) {
        json.set("decks", DeckJson.write(game.pack().setup().decks()));
      }
      ArrayNode faceDown = json.putArray("face_down");
      piles.forEach(
          (pile, cards) ->
              IntStream.range(0, cards.size())
                  .filter(index -> cards.get(index).faceDown())
                  .forEach(
                      index ->
                          faceDown
                              .addObject()
                              .put("holder", pile.holderId())
                              .put("pile", pile.name())
                              .put("index", index)));
      json.set("card_states", states(game.pack().rules(), table));
    }
    return json;
  }

  /**
   * Each card that is not just as printed, with all its numbers as they are now and the keys of a
   * position.
   */
  private static ArrayNode states(Rules rules, Table table) {
    Components box = table.components();
    ArrayNode states = CommonJson.object().arrayNode();
    for (Pile pile : box.piles()) {
      List<Card> cards = table.row(pile);
      for (int index = 0; index < cards.size(); index++) {
        Card card = cards.get(index);
        Map<String, Object> details = Notation.details(card.withNumbers(Map.of()), box);
        details.keySet().removeAll(List.of(WrittenCard.SEEN_BY, WrittenCard.FACE_DOWN));
        Map<String, Integer> now =
            card.isHidden() ? card.numbers() : rules.numbers(table, pile.at(index));
        if (!details.isEmpty()
            || !card.numbers().isEmpty()
            || box.cardNumbers().stream()
                .anyMatch(
                    number ->
                        now.containsKey(number.id())
                            && now.get(number.id()) != number.printedOn(card.kind()))) {
          ObjectNode state =
              states
                  .addObject()
                  .put("holder", pile.holderId())
                  .put("pile", pile.name())
                  .put("index", index)
                  .put("card", card.id());
          now.forEach(state.putObject("numbers")::put);
          TableJson.putDetails(state, details);
        }
      }
    }
    return states;
  }

  private static ObjectNode json(GameFile game, Prompt prompt) {
    ObjectNode json =
        CommonJson.object()
            .put("player", prompt.chooser().id())
            .put("question", prompt.question())
            .put("source", prompt.source());
    Lineup.of(game)
        .narrator()
        .labels(game.table(), prompt, game.pack().rules())
        .forEach(json.putArray("answers")::add);
    return json;
  }

  private List<TextLine> text(GameFile game) {
    Table table = game.table();
    Narrator names = Lineup.of(game).narrator();
    int columns = columns();
    TableDrawing drawing = new TableDrawing(game.pack(), names, columns);
    Result result = table.result();
    String moment =
        (table.turn() == 0 ? "set-up" : "turn " + table.turn())
            + (game.eventCount() == 0 ? "" : ", after " + Plural.count(game.eventCount(), "event"))
            + (result == null ? "" : ": " + CommonText.result(result, names));
    List<TextLine> lines = new ArrayList<>(List.of(CommonText.title(game).then(", " + moment)));
    DeckText.seating(game.pack(), names::name)
        .ifPresent(decks -> lines.addAll(TextLine.EMPTY.thenWrapped(decks, Style.FAINT, columns)));
    lines.addAll(drawing.lines(table, game.onlyViewer().orElse(null)));
    lines.addAll(drawing.legend("Cards", inPlay(table)));
    lines.addAll(new CardLabels(game.pack(), columns).remindersFor(inPlay(table)));
    Prompt prompt = game.pending().orElse(null);
    if (prompt != null) {
      String asked = names.name(prompt.chooser()) + " is asked: " + names.question(table, prompt);
      lines.addAll(
          NumberedMenu.of(asked, names.labels(table, prompt, game.pack().rules())).lines(columns));
    }
    return lines;
  }

  private static List<CardKind> inPlay(Table table) {
    Set<String> ids = new HashSet<>();
    for (Pile pile : table.components().piles()) {
      Zone like = table.components().rule(pile).like();
      if (like == Zone.BOARD || like == Zone.HAND) {
        table.cards(pile).forEach(card -> ids.add(card.id()));
      }
    }
    return table.components().kinds().stream().filter(kind -> ids.contains(kind.id())).toList();
  }
}
