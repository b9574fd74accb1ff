package quint.client.internal.app;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.art.internal.pixel.Palette;
import quint.client.internal.WindowDriver;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.presenter.internal.view.GameResult.Outcome;

class SettingsTest {
  private final List<String> notices = new ArrayList<>();

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "no",
        "null",
        "~",
        "C:\\packs\\\"mine\"",
        "Zoë: #1 🎲",
        " two\nlines\u00A0",
        "“curly”"
      })
  void anyTextIsKept(String text) {
    SettingKey<String> name = SettingKey.LAN_NAME;
    open().set(name, text);
    assertThat(open().get(name)).isEqualTo(text);
    assertThat(notices).isEmpty();
  }

  @Test
  void twoRunningCopiesKeepEachOthersChanges() {
    Settings one = open();
    Settings other = open();
    one.set(SettingKey.PALETTE, Palette.WARM);
    other.set(SettingKey.MUSIC, 9);
    assertThat(open().get(SettingKey.PALETTE)).isEqualTo(Palette.WARM);
    assertThat(open().get(SettingKey.MUSIC)).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromAnEditorReadsLikeACleanOne(String charset) throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"),
        "\uFEFF\r\nPalette: WARM \r\n\r\nMusic_Volume: \"7\"\r\nfrom-the-future: 1\r\n",
        Charset.forName(charset));
    assertThat(open().get(SettingKey.PALETTE)).isEqualTo(Palette.WARM);
    assertThat(open().get(SettingKey.MUSIC)).isEqualTo(7);
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "palette: purple",
        "music-volume: 11",
        "{{{",
        "just words",
        "speed: [fast]",
        "\1\2"
      })
  void aDamagedFileIsSetAsideWithANotice(String damaged) throws IOException {
    Files.writeString(home.resolve("settings.yaml"), damaged);
    assertThat(open().get(SettingKey.PALETTE)).isEqualTo(Palette.GREEN);
    assertThat(home.resolve("settings-damaged.yaml")).hasContent(damaged);
    assertThat(home.resolve("settings.yaml")).doesNotExist();
    assertThat(notices).singleElement().asString().contains("settings-damaged.yaml");
  }

  @Test
  void anUnwritableFolderIsReportedOnceAndTheSettingStillHolds() throws IOException {
    Settings settings =
        new Settings(Files.createFile(home.resolve("a-file")), Runnable::run, notices::add);
    settings.set(SettingKey.MUSIC, 1);
    settings.set(SettingKey.MUSIC, 2);
    assertThat(settings.get(SettingKey.MUSIC)).isEqualTo(2);
    assertThat(notices).singleElement().asString().contains("can't be saved");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "palette: purple",
        "palette: [warm",
        "record-easy-losses: many",
        "record.abbey.easy-wins: many",
        "speed fast"
      })
  void oneBadLineLosesNothingElse(String bad) throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"), "muted: true\n" + bad + "\nrecord-easy-wins: 41\n");
    for (Settings settings : List.of(open(), open())) {
      assertThat(settings.get(SettingKey.MUTED)).isTrue();
      assertThat(new Scores(settings).overall(Level.EASY).summary()).isEqualTo("41 won, 0 lost");
    }
    assertThat(home.resolve("settings-damaged.yaml")).content().contains(bad);
    assertThat(notices).singleElement().asString().contains("settings.yaml:");
  }

  @Test
  void typingHabitsAndATurkishLocaleChangeNothing() throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"),
        "---\r\n# mine\r\nISOMETRIC:\tYES \r\nSpeed: Very Fast\r\nlan-name:\u00A0“Zoë”\r\npalette:\r\n");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      new Scores(open()).add(WindowDriver.PACKS.load("abbey"), 1, Level.CLASSIC, Outcome.WIN);
      Settings settings = open();
      assertThat(notices).isEmpty();
      assertThat(settings.get(SettingKey.ISOMETRIC)).isTrue();
      assertThat(settings.get(SettingKey.SPEED)).isEqualTo(Speed.VERY_FAST);
      assertThat(settings.get(SettingKey.LAN_NAME)).isEqualTo("Zoë");
      assertThat(settings.get(SettingKey.PALETTE)).isEqualTo(Palette.GREEN);
      assertThat(home.resolve("settings.yaml")).content().contains("record-classic-wins: 1\n");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void windows1252IsNamedAndLosesNothing() throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"),
        "lan-name: Zoë\r\nrecord-hard-wins: 2\r\n",
        Charset.forName("windows-1252"));
    assertThat(open().get(SettingKey.LAN_NAME)).isEqualTo("Zoë");
    assertThat(new Scores(open()).overall(Level.HARD).won()).isEqualTo(2);
    assertThat(notices).singleElement().asString().contains("settings.yaml:1:13", "UTF-8");
  }

  @Test
  void theFirstReleasesFileKeepsItsMeaning() throws IOException {
    Files.copy(Path.of("../fixtures/1/settings.yaml"), home.resolve("settings.yaml"));
    Settings settings = open();
    assertThat(notices).isEmpty();
    Map.<SettingKey<?>, Object>ofEntries(
            entry(SettingKey.PALETTE, Palette.WARM),
            entry(SettingKey.SPEED, Speed.VERY_FAST),
            entry(SettingKey.ISOMETRIC, true),
            entry(SettingKey.FULL_SCREEN, true),
            entry(SettingKey.HIGHLIGHT, false),
            entry(SettingKey.AID, false),
            entry(SettingKey.MUSIC, 2),
            entry(SettingKey.EFFECTS, 9),
            entry(SettingKey.MUTED, true),
            entry(SettingKey.WELCOMED, true),
            entry(SettingKey.LEVEL, Level.EXPERT),
            entry(SettingKey.PACK, "C:\\My packs\\feast"),
            entry(SettingKey.STARTER, SettingKey.Starter.RANDOM),
            entry(SettingKey.LAN_NAME, "Zoë 🎲"),
            entry(SettingKey.LAN_ADDRESS, "[::1]:4000"),
            entry(SettingKey.name(PlayerId.PLAYER1), "Left"),
            entry(SettingKey.name(PlayerId.PLAYER2), "\"Right\""))
        .forEach(
            (setting, value) ->
                assertThat((Object) settings.get(setting))
                    .as(setting.key())
                    .isEqualTo(value)
                    .isNotEqualTo(setting.defaultValue()));
    assertThat(
            Stream.of(Level.RANDOM, Level.EASY, Level.CLASSIC, Level.HARD, Level.EXPERT)
                .map(level -> new Scores(settings).overall(level).summary()))
        .containsExactly(
            "1 won, 2 lost, 3 drawn",
            "4 won, 5 lost, 6 drawn",
            "7 won, 8 lost, 9 drawn",
            "10 won, 11 lost, 12 drawn",
            "13 won, 14 lost, 15 drawn");
  }

  @Test
  void theSecondReleasesFileKeepsItsMeaning() throws IOException {
    Files.copy(Path.of("../fixtures/2/home/settings.yaml"), home.resolve("settings.yaml"));
    Pack hearts = WindowDriver.PACKS.load("hearts");
    Pack market = WindowDriver.PACKS.load("../fixtures/2/pack/market");
    Settings settings = open();
    Scores scores = new Scores(settings);

    assertThat(notices).isEmpty();
    Map.of(
            SettingKey.option(hearts, hearts.options().get(0)),
            "50",
            SettingKey.seats(hearts, false),
            "human easy computer hard",
            SettingKey.seats(hearts, true),
            "human human easy easy",
            SettingKey.deck(market, PlayerId.PLAYER1),
            "C:\\Decks\\cafe-row.txt",
            SettingKey.deck(market, PlayerId.PLAYER2),
            "farm",
            SettingKey.players(market),
            "3",
            SettingKey.HINTED_GAMES,
            "-7 12",
            SettingKey.JOURNEY,
            "C:\\My packs\\market",
            SettingKey.name(PlayerId.of(5)),
            "Far")
        .forEach((key, value) -> assertThat(settings.get(key)).as(key.key()).isEqualTo(value));
    assertThat(scores.games()).map(Scores.Game::title).containsExactly("Golf", "Hearts");
    assertThat(scores.of(scores.games().get(0), null)).isEqualTo(new Scores.Line(1, 0, 2, 0, 0));
    assertThat(scores.of(Scores.Game.of(hearts), Level.HARD))
        .isEqualTo(new Scores.Line(4, 3, 5, 6, 2));
  }

  private Settings open() {
    return new Settings(home, Runnable::run, notices::add);
  }
}
