package quint.client.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.client.internal.pixel.Palette;

class SettingsTest {
  private final List<String> notices = new ArrayList<>();

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {"", "no", "C:\\packs\\\"mine\"", "Zoë: #1 🎲", " two\nlines\u00A0", "“curly”"})
  void anyTextIsKept(String text) {
    Setting<String> name = Setting.text("name", "unset");
    open().set(name, text);
    assertThat(open().get(name)).isEqualTo(text);
    assertThat(notices).isEmpty();
  }

  @Test
  void twoRunningCopiesKeepEachOthersChanges() {
    Settings one = open();
    Settings other = open();
    one.set(Setting.PALETTE, Palette.WARM);
    other.set(Setting.MUSIC, 9);
    assertThat(open().get(Setting.PALETTE)).isEqualTo(Palette.WARM);
    assertThat(open().get(Setting.MUSIC)).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromAnEditorReadsLikeACleanOne(String charset) throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"),
        "\uFEFF\r\nPalette: WARM \r\n\r\nmusic: \"7\"\r\nfrom-the-future: 1\r\n",
        Charset.forName(charset));
    assertThat(open().get(Setting.PALETTE)).isEqualTo(Palette.WARM);
    assertThat(open().get(Setting.MUSIC)).isEqualTo(7);
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"palette: purple", "music: 11", "{{{", "just words", "speed: [fast]", "\1\2"})
  void aDamagedFileIsSetAsideWithANotice(String damaged) throws IOException {
    Files.writeString(home.resolve("settings.yaml"), damaged);
    assertThat(open().get(Setting.PALETTE)).isEqualTo(Palette.GREEN);
    assertThat(home.resolve("settings-damaged.yaml")).hasContent(damaged);
    assertThat(home.resolve("settings.yaml")).doesNotExist();
    assertThat(notices).singleElement().asString().contains("settings-damaged.yaml");
  }

  @Test
  void anUnwritableFolderIsReportedOnceAndTheSettingStillHolds() throws IOException {
    Settings settings =
        new Settings(Files.createFile(home.resolve("a-file")), Runnable::run, notices::add);
    settings.set(Setting.MUSIC, 1);
    settings.set(Setting.MUSIC, 2);
    assertThat(settings.get(Setting.MUSIC)).isEqualTo(2);
    assertThat(notices).singleElement().asString().contains("can't be saved");
  }

  private Settings open() {
    return new Settings(home, Runnable::run, notices::add);
  }
}
