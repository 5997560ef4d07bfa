// Builds each JavaScript client as its guide does for a provider. Only the URL and the key are ours.
// Each function imports its own package, so that a process pays for no other.

import { need } from "../../conformance/drivers/node/serve.mjs"; // it imports from `.clients/`, as the drivers do

const aiSdk =
  (name, create) =>
  async ({ model, base_url: baseURL, api_key: apiKey }) =>
    (await need(name))[create]({ baseURL, apiKey })(model);

export const aiSdkDeepSeek = aiSdk("@ai-sdk/deepseek", "createDeepSeek");
export const aiSdkMoonshot = aiSdk("@ai-sdk/moonshotai", "createMoonshotAI");
export const aiSdkAlibaba = aiSdk("@ai-sdk/alibaba", "createAlibaba");
export const aiSdkOpenRouter = aiSdk("@openrouter/ai-sdk-provider", "createOpenRouter");

const langChain =
  (name, kind, settings) =>
  async ({ model, base_url: baseURL, api_key: apiKey }) =>
    new (await need(name))[kind]({ model, apiKey, configuration: { baseURL }, maxRetries: 0, ...settings });
const withoutThinking = { modelKwargs: { thinking: { type: "disabled" } } };

export const chatOpenAI = langChain("@langchain/openai", "ChatOpenAI");
export const chatOpenAIWithoutThinking = langChain("@langchain/openai", "ChatOpenAI", withoutThinking);
export const chatDeepSeek = langChain("@langchain/deepseek", "ChatDeepSeek");
export const chatDeepSeekWithoutThinking = langChain("@langchain/deepseek", "ChatDeepSeek", withoutThinking);

export async function chatOpenRouter({ model, base_url: baseURL, api_key: apiKey }) {
  const { ChatOpenRouter } = await need("@langchain/openrouter");
  return new ChatOpenRouter({ model, apiKey, baseURL, maxRetries: 0 });
}
