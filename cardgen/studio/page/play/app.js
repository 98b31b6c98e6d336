import { render } from "preact";
import { html } from "../ui/html.js";
import { connect } from "./connection.js";
import { App } from "./frame.js";

connect();
render(html`<${App} />`, document.body);
