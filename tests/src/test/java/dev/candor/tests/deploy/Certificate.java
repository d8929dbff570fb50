package dev.candor.tests.deploy;

import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;

/** A self-signed certificate for loopback and its key, both as PEM. */
record Certificate(String certificate, String key) {
    private static final String PASSWORD = "only-for-this-test";

    static Certificate of(String commonName, Path folder) throws Exception {
        Path file = folder.resolve(commonName + ".p12");
        Tool.ofTheJdk("keytool")
                .output(
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-groupname",
                        "secp256r1",
                        "-alias",
                        "own",
                        "-dname",
                        "CN=" + commonName,
                        "-ext",
                        "SAN=ip:127.0.0.1",
                        "-startdate",
                        "-1d",
                        "-keystore",
                        file.toString(),
                        "-storepass",
                        PASSWORD);
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        return new Certificate(
                pem("CERTIFICATE", store.getCertificate("own").getEncoded()),
                pem("PRIVATE KEY", store.getKey("own", PASSWORD.toCharArray()).getEncoded()));
    }

    static String pem(String label, byte[] content) {
        String base64 = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return "-----BEGIN " + label + "-----\n" + base64 + "\n-----END " + label + "-----\n";
    }
}
