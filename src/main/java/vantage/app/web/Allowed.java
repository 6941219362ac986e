package vantage.app.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Who may call a handler, or each handler of a controller. With neither this nor {@link Public}, nobody may. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Allowed {
    /** Any one of these is enough. By default, anyone who is signed in. */
    Role[] value() default {Role.MANAGER, Role.TECHNICIAN, Role.REGISTRAR, Role.CONSERVATOR, Role.ADMINISTRATOR};

    /** False keeps a call that changes nothing of note, such as a heartbeat, out of the audit trail. */
    boolean audited() default true;
}
