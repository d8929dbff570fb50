package dev.candor.cli.outline;

import dev.candor.contract.ColumnType;
import dev.candor.contract.TypeNames;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Guesses from names and types, never from rows, which columns are personal or secret. */
public final class PersonalData {
    /** Patterns match a name as lower-case words, each with a space on either side. */
    private record Sign(String what, Pattern pattern) {
        Sign(String what, String pattern) {
            this(what, Pattern.compile(pattern));
        }

        boolean in(String words) {
            return pattern.matcher(words).find();
        }
    }

    private static final String PERSON = "cust|customer|client|user|person|people|employee|emp|staff|member|contact"
            + "|patient|student|teacher|instructor|author|actor|driver|passenger|guest|buyer|owner|manager|agent|rep"
            + "|lead|candidate|applicant|subscriber|visitor|player|singer|doctor|physician|nurse|donor|voter|worker"
            + "|recipient|sender|holder|spouse|reviewer|profile|cliente|usuario|funcionario|pessoa|empleado|kunde";

    private static final Pattern ABOUT_PEOPLE = Pattern.compile("(" + PERSON + ")e?s? ");
    private static final Pattern BARE_NAME =
            Pattern.compile("( \\p{L}{1,2})? (name|nome|nombre|nom|first|last|display name|login|handle|имя|名前) ");

    private static final Pattern ROLE =
            Pattern.compile(" (manager|supervisor|salesperson|contact person|next of kin) $");

    private static final Sign BIRTH = new Sign(
            "a birth date",
            "birth(?! ?(country|rate))| (dob|bday|born) |nascimento|nacimiento|naissance|geburts|рождени|生日|生年月日|出生");

    private static final Sign IDENTITY = new Sign(
            "an identity number",
            "ssn |passport|social ?(security|insurance)|(national|tax|taxpayer|government) ?(id|number|no) "
                    + "|(driver ?s?|driving) ?licen[cs]e| (cpf|nif|dni|nino|aadhaar) |паспорт|身份证");

    private static final List<Sign> SIGNS = List.of(
            new Sign("an email address", "e ?mail| (mail|correo|courriel) |почта|邮箱|メール"),
            new Sign(
                    "a phone number",
                    "phone|telefon| (tel|fax|mobile|cell|msisdn|celular|whatsapp) ((no|num|number) )?$|телефон|电话|手机|電話"),
            new Sign(
                    "a password",
                    "passw|pass ?(phrase|code|hash)| (pwd|pw|pass|pin|salt|otp|senha|contrasena) |пароль|密码"),
            new Sign(
                    "a secret",
                    "token |secret(?!ar)|credential|(api|access|private|auth|session|signing) ?key| (jwt|cookie) |(recovery|backup) ?code"),
            new Sign(
                    "a card or bank number",
                    "(card|account|acct|routing) ?(number|num|no) |(credit|debit) ?card |bank ?account| (iban|cvv|cvc|ccn) "),
            new Sign("a network address", " ip |ip ?addr|mac ?addr"),
            new Sign(
                    "an address",
                    "address(?!.*(city|country|state|region))| (addr|street|zip|cep|plz) |zip ?code|post(al)? ?code"
                            + "|endereco|direccion|adresse|strasse|адрес|地址|住所"),
            new Sign(
                    "a person's name",
                    "(first|last|middle|given|family|full|maiden|nick|sur|fore|" + PERSON + ") ?name | [fl] ?name "
                            + "|sobrenome|apellido|vorname|nachname|prenom|фамилия|姓名|氏名"));

    /** These say something about the personal thing, and are not it. */
    private static final Pattern DESCRIPTIVE = Pattern.compile(
            " (id|sk|fk|pk|type|kind|status|count|verified|enabled|domain|provider|source|template|campaign|amount|total|fee|cost|price|rate) $"
                    + "|^ (is|has|num|total|count) ");

    private static final Pattern LIKENESS = Pattern.compile("photo|picture|avatar|signature|fingerprint");
    private static final Pattern FREE_FORM = Pattern.compile("(?i)(jsonb?|xml|hstore|variant|struct|map|union)\\b.*");
    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\p{M}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private PersonalData() {}

    /** Why the column should start as sensitive, if it should. */
    public static Optional<String> guess(String table, String column, String type) {
        if (FREE_FORM.matcher(type).matches()) {
            return Optional.of("free-form, so it may hold personal data");
        }
        if (type.equalsIgnoreCase("inet")) {
            return Optional.of("holds network addresses");
        }
        return lookalike(words(table), words(column), TypeNames.kindOf(type)).map(what -> "looks like " + what);
    }

    private static Optional<String> lookalike(String table, String column, ColumnType kind) {
        if (kind == ColumnType.BOOLEAN) {
            return Optional.empty();
        }
        if (BIRTH.in(column) || IDENTITY.in(column)) {
            return Optional.of(BIRTH.in(column) ? BIRTH.what() : IDENTITY.what());
        }
        boolean tally = kind.numeric() && (column.contains("s ") && !column.contains("ss "));
        boolean emailAsId = !kind.numeric() && column.endsWith("mail id ");
        boolean surrogate = kind.numeric() && column.endsWith(" key ");
        if (kind.temporal()
                || tally
                || surrogate
                || (DESCRIPTIVE.matcher(column).find() && !emailAsId)) {
            return Optional.empty();
        }
        if (kind == ColumnType.TEXT && ROLE.matcher(column).find()) {
            return Optional.of("a person's name");
        }
        if (ABOUT_PEOPLE.matcher(table).find()) {
            if (BARE_NAME.matcher(column).matches()) {
                return Optional.of("a person's name");
            }
            if (LIKENESS.matcher(column).find()) {
                return Optional.of("a person's likeness");
            }
        }
        return SIGNS.stream().filter(sign -> sign.in(column)).map(Sign::what).findFirst();
    }

    private static String words(String name) {
        String spaced = WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
        String unaccented = Normalizer.normalize(spaced, Normalizer.Form.NFD).replaceAll("(?<=[a-z])\\p{M}+", "");
        return " " + Normalizer.normalize(unaccented, Normalizer.Form.NFC) + " ";
    }
}
