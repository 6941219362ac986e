The ${dependencyMap?size} libraries in lib, under the licences that their makers declare. One that offers a choice
stands under each. Many jars hold their licence's text and notices. docs/install.md has a summary, and says what
bpmn-js asks, whose web jar is wrongly labelled JSON.
<#list licenseMap as licence>
<#if licence.getValue()?has_content>

${licence.getKey()}
<#list licence.getValue() as library>
    ${library.artifactId}-${library.version}.jar  (${library.groupId})<#if library.url??>  ${library.url}</#if>
</#list>
</#if>
</#list>
