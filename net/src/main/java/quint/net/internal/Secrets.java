package quint.net.internal;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.spec.X509EncodedKeySpec;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** The protocol's cryptography. Every value is lower-case hexadecimal, as it is on the wire. */
final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final HexFormat HEX = HexFormat.of();
  private static final String CURVE = "X25519";
  private static final String HMAC = "HmacSHA256";
  private static final int PASSWORD_ROUNDS = 20_000;

  private final KeyPair keys = compute(() -> KeyPairGenerator.getInstance(CURVE).generateKeyPair());

  String publicKey() {
    return HEX.formatHex(keys.getPublic().getEncoded());
  }

  /**
   * The token of a new sitting. Both sides get the same one if their passwords agree, though
   * neither it nor the password crosses the wire.
   *
   * @param password from {@link #stretch}
   * @throws Foul if the key is not one
   */
  String token(String theirKey, String password) {
    try {
      KeyAgreement agreement = KeyAgreement.getInstance(CURVE);
      agreement.init(keys.getPrivate());
      X509EncodedKeySpec spec = new X509EncodedKeySpec(HEX.parseHex(theirKey));
      agreement.doPhase(KeyFactory.getInstance(CURVE).generatePublic(spec), true);
      return mac(HEX.formatHex(agreement.generateSecret()), "token", password);
    } catch (GeneralSecurityException | IllegalArgumentException notAKey) {
      throw new Foul("sent a key that is not one");
    }
  }

  /** A password in a form that is slow to guess. No password stays empty. */
  static String stretch(String password, String hostKey) {
    if (password.isEmpty()) {
      return "";
    }
    // Systems differ in how they spell an accented letter.
    char[] letters = Normalizer.normalize(password, Normalizer.Form.NFC).toCharArray();
    PBEKeySpec spec = new PBEKeySpec(letters, bytes(hostKey), PASSWORD_ROUNDS, 256);
    return HEX.formatHex(
        compute(() -> SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec))
            .getEncoded());
  }

  static String random() {
    byte[] bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return HEX.formatHex(bytes);
  }

  /** Short enough for a DNS label. */
  static String id() {
    return random().substring(0, 12);
  }

  static String mac(String key, String... parts) {
    return compute(
        () -> {
          Mac mac = Mac.getInstance(HMAC);
          mac.init(new SecretKeySpec(bytes(key), HMAC));
          return HEX.formatHex(mac.doFinal(bytes(String.join("\n", parts))));
        });
  }

  static String commitment(String secret) {
    return sha256(secret);
  }

  static long seed(String hostSecret, String guestShare) {
    return HexFormat.fromHexDigitsToLong(sha256(hostSecret + "\n" + guestShare), 0, 16);
  }

  /** Compares in a time that doesn't tell how much was right. */
  static boolean same(String ours, String theirs) {
    return MessageDigest.isEqual(bytes(ours), bytes(theirs));
  }

  private static String sha256(String text) {
    return HEX.formatHex(compute(() -> MessageDigest.getInstance("SHA-256")).digest(bytes(text)));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static <T> T compute(Computation<T> computation) {
    try {
      return computation.run();
    } catch (GeneralSecurityException missing) {
      throw new IllegalStateException("This Java lacks a standard cipher", missing);
    }
  }

  private interface Computation<T> {
    T run() throws GeneralSecurityException;
  }
}
