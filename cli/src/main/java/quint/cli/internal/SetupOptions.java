package quint.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.saves.internal.DeckFolder;

/**
 * {@code --players}, {@code --set} and {@code --decks}, to be mixed into a command that deals a
 * game.
 */
public final class SetupOptions {
  @Option(
      names = "--players",
      paramLabel = "N",
      description = "How many play, if the pack allows a choice.")
  private @Nullable Integer players;

  @Option(
      names = "--set",
      paramLabel = "OPTION=VALUE",
      description = "Set one of the pack's options. May be repeated.")
  private List<String> settings = new ArrayList<>();

  @Option(
      names = {"--decks", "--deck"},
      paramLabel = "DECK",
      split = ",",
      description =
          "The decks, in seat order: names from the pack, deck files, or decks that you have saved.")
  private List<String> decks = new ArrayList<>();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  public boolean countsPlayers() {
    return players != null;
  }

  public boolean isGiven() {
    return players != null || !settings.isEmpty() || !decks.isEmpty();
  }

  /**
   * The pack as these options set it up. It refuses what it does not allow, and says what it does.
   */
  public Pack applyTo(Pack pack, Path userFolder) {
    Pack set = withoutDecks(pack);
    List<Deck> named = decks(set, userFolder);
    // Without --players, more decks than seats say how many play.
    boolean seatsMore =
        players == null
            && named.size() > set.setup().players()
            && set.playerCounts().contains(named.size());
    return set.with(new GameSetup(seatsMore ? named.size() : 0, Map.of(), named));
  }

  /** The decks that are named, for a command that takes any number of them. */
  public List<Deck> decks(Pack pack, Path userFolder) {
    if (decks.stream().anyMatch(String::isBlank)) {
      throw wrongUsage(
          "--decks takes names or files with commas between them, and one of these is empty");
    }
    return decks.isEmpty() ? List.of() : new DeckFolder(userFolder, pack).find(decks);
  }

  /** The pack with these players and options. */
  public Pack withoutDecks(Pack pack) {
    if (players != null && (players < 1 || players > PlayerId.MOST)) {
      throw wrongUsage("--players must be from 1 to " + PlayerId.MOST + ", not " + players);
    }
    Map<String, String> options = new HashMap<>();
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw wrongUsage(
            "--set takes an option and its value, such as target=50, not \"" + setting + "\"");
      }
      options.put(parts[0].strip(), parts[1].strip());
    }
    return pack.with(new GameSetup(players == null ? 0 : players, options));
  }

  private ParameterException wrongUsage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
