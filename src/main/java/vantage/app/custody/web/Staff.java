package vantage.app.custody.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import vantage.app.web.Allowed;
import vantage.app.web.Page;
import vantage.app.web.Role;

/** Opens a handler to everybody who works with objects, which an administrator as such does not. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Allowed({Role.MANAGER, Role.TECHNICIAN, Role.REGISTRAR, Role.CONSERVATOR})
public @interface Staff {
    /** Says the same for templates. */
    final class Members {
        private Members() {}

        public static boolean read(Page page) {
            return page.may(Staff.class.getAnnotation(Allowed.class).value());
        }
    }
}
