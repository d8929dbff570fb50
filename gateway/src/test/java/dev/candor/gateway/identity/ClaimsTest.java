package dev.candor.gateway.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    @Test
    void becomeListsOfTextUnderTheirPaths() {
        String payload = """
                {"sub": "ana", "exp": 1, "stores": [1, 9007199254740993], "admin": false, "country": null, "teams": [],
                 "realm_access": {"roles": ["auditor"]}, "scope": "openid reports"}""";
        String jwt = "header." + Base64.getUrlEncoder().withoutPadding().encodeToString(payload.getBytes(UTF_8))
                + ".signature";

        assertThat(Claims.of(jwt))
                .isEqualTo(Map.of(
                        "sub", List.of("ana"),
                        "stores", List.of("1", "9007199254740993"),
                        "admin", List.of("false"),
                        "realm_access.roles", List.of("auditor"),
                        "scope", List.of("openid", "reports")));
    }
}
