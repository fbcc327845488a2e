package dev.ferrolux.sandbox.signatures;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What some sources or jars declare, under the JVM's names. */
public interface Declarations {
    /** @param lineage the type and all its supertypes, with classes before interfaces, as the JVM searches them */
    record Type(boolean isPublic, boolean isInterface, List<String> lineage) {}

    /** @param calls the methods that its own body calls, as {@code owner.member} */
    record Member(boolean isPublic, boolean isStatic, Supplier<List<String>> calls) {}

    Optional<Type> type(String name);

    /** A member that the owner itself declares. The owner may be a supertype from the JDK. */
    Optional<Member> member(String owner, String member);
}
